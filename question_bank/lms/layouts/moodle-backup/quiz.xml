<?xml version="1.0" encoding="UTF-8"?>
{% macro slot(number, marks) %}
<question_instance id="{{ number }}">
  <quizid>1</quizid>
  <slot>{{ number }}</slot>
  <page>{{ number }}</page>
  <requireprevious>0</requireprevious>
  <maxmark>{{ marks | number }}</maxmark>
  {{ caller() }}
</question_instance>
{% endmacro %}
<activity id="1" moduleid="1" modulename="quiz" contextid="{{ context }}">
<quiz id="1">
  <name>{{ title }}</name>
  <intro></intro>
  <introformat>1</introformat>
  <timeopen>0</timeopen>
  <timeclose>{{ closes }}</timeclose>
  <timelimit>0</timelimit>
  <overduehandling>autosubmit</overduehandling>
  <graceperiod>0</graceperiod>
  <preferredbehaviour>deferredfeedback</preferredbehaviour>
  <canredoquestions>0</canredoquestions>
  <attempts_number>1</attempts_number>
  <attemptonlast>0</attemptonlast>
  {# If more attempts are allowed, the last counts, as it does in qbank grade. #}
  <grademethod>4</grademethod>
  <decimalpoints>2</decimalpoints>
  <questiondecimalpoints>-1</questiondecimalpoints>
  {% for thing, times in review.items() %}
  <review{{ thing }}>{{ times }}</review{{ thing }}>
  {% endfor %}
  <questionsperpage>1</questionsperpage>
  <navmethod>free</navmethod>
  <shuffleanswers>0</shuffleanswers>
  <sumgrades>{{ total | number }}</sumgrades>
  <grade>{{ total | number }}</grade>
  <timecreated>0</timecreated>
  <timemodified>0</timemodified>
  <password></password>
  <subnet></subnet>
  <browsersecurity>-</browsersecurity>
  <delay1>0</delay1>
  <delay2>0</delay2>
  <showuserpicture>0</showuserpicture>
  <showblocks>0</showblocks>
  <completionattemptsexhausted>0</completionattemptsexhausted>
  <completionminattempts>0</completionminattempts>
  <allowofflineattempts>0</allowofflineattempts>
  <question_instances>
  {% if has_instructions %}
  {% call slot(1, 0) %}
  <question_reference id="1">
    <usingcontextid>{{ context }}</usingcontextid>
    <component>mod_quiz</component>
    <questionarea>slot</questionarea>
    {# The instructions are the first entry of the bank. #}
    <questionbankentryid>1</questionbankentryid>
    <version>$@NULL@$</version>
  </question_reference>
  {% endcall %}
  {% endif %}
  {% for marks, drawn_from in slots %}
  {% call slot(loop.index + has_instructions, marks) %}
  <question_set_reference id="{{ loop.index }}">
    <usingcontextid>{{ context }}</usingcontextid>
    <component>mod_quiz</component>
    <questionarea>slot</questionarea>
    <questionscontextid>{{ context }}</questionscontextid>
    <filtercondition>{{ drawn_from }}</filtercondition>
  </question_set_reference>
  {% endcall %}
  {% endfor %}
  </question_instances>
  <sections>
    <section id="1"><firstslot>1</firstslot><heading></heading><shufflequestions>0</shufflequestions></section>
  </sections>
</quiz>
</activity>
