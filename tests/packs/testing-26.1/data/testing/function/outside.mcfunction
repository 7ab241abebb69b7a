execute store success score returned n run function testing:guard
