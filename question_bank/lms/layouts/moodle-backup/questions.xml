<?xml version="1.0" encoding="UTF-8"?>
{% macro about(id, name, parent) %}
  <name>{{ name }}</name>
  <contextid>{{ context }}</contextid>
  {# This is the level of an activity. #}
  <contextlevel>70</contextlevel>
  <contextinstanceid>1</contextinstanceid>
  <info></info>
  <infoformat>0</infoformat>
  <stamp>qbank+{{ code }}+category{{ id }}</stamp>
  <parent>{{ parent }}</parent>
  <sortorder>{{ id }}</sortorder>
  <idnumber>$@NULL@$</idnumber>
{% endmacro %}
<question_categories>
<question_category id="1">
{{ about(1, "top", 0) }}
<question_bank_entries>
</question_bank_entries>
</question_category>
<question_category id="2">
{{ about(2, name, 1) }}
<question_bank_entries>
{{ opening | safe }}
</question_bank_entries>
</question_category>
{% for id, name, entries in categories %}
<question_category id="{{ id }}">
{{ about(id, name, 2) }}
<question_bank_entries>
{% for entry in entries %}
{{ entry | safe }}
{% endfor %}
</question_bank_entries>
</question_category>
{% endfor %}
</question_categories>
