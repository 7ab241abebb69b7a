$data modify storage nbt:numbers text set value "$(a) $(b) $(c) $(d)"
