<?xml version="1.0" encoding="UTF-8"?>
{%- let all_lines = self::lines(files) %}
{%- let all_branches = self::branches(files) %}
<coverage line-rate="{{ self::rate(all_lines) }}" branch-rate="{{ self::rate(all_branches) }}" lines-covered="{{ all_lines.covered }}" lines-valid="{{ all_lines.total }}" branches-covered="{{ all_branches.covered }}" branches-valid="{{ all_branches.total }}" complexity="0" version="{{ env!("CARGO_PKG_VERSION") }}" timestamp="0">
  <sources><source>.</source></sources>
  <packages>
  {%- for package in packages %}
    <package name="{{ package[0].namespace() }}" line-rate="{{ self::rate(&self::lines(package)) }}" branch-rate="{{ self::rate(&self::branches(package)) }}" complexity="0">
      <classes>
      {%- for file in package %}
        <class name="{{ file.id }}" filename="{{ self::harmless(file.path) }}" line-rate="{{ self::rate(&file.reached()) }}" branch-rate="{{ self::rate(&file.totals().branches) }}" complexity="0">
          <methods/>
          <lines>
          {%- for line in file.lines %}
            {%- let taken = self::branches_of(line) %}
            <line number="{{ line.number }}" hits="{{ line.hits }}" branch="{{ taken.total > 0 }}"
            {%- if taken.total > 0 %} condition-coverage="{{ taken.percent().floor() }}% ({{ taken }})"{% endif %}/>
          {%- endfor %}
          </lines>
        </class>
      {%- endfor %}
      </classes>
    </package>
  {%- endfor %}
  </packages>
</coverage>
