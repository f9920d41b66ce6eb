<question_bank_entry id="{{ id }}">
<questioncategoryid>{{ category }}</questioncategoryid>
<idnumber>{{ code or "$@NULL@$" }}</idnumber>
<ownerid>$@NULL@$</ownerid>
<question_version>
<question_versions id="{{ id }}">
<version>1</version>
<status>ready</status>
<questions>
<question id="{{ id }}">
  <parent>{{ parent }}</parent>
  <name>{{ name }}</name>
  <questiontext>{{ text }}</questiontext>
  <questiontextformat>1</questiontextformat>
  <generalfeedback>{{ solution }}</generalfeedback>
  <generalfeedbackformat>1</generalfeedbackformat>
  <defaultmark>{{ marks | number }}</defaultmark>
  <penalty>0.3333333</penalty>
  <qtype>{{ type }}</qtype>
  <length>{{ 0 if type == "description" else 1 }}</length>
  <stamp>{{ stamp }}</stamp>
  <timecreated>0</timecreated>
  <timemodified>0</timemodified>
  <createdby>$@NULL@$</createdby>
  <modifiedby>$@NULL@$</modifiedby>
{% if type != "description" %}
  <plugin_qtype_{{ type }}_question>
  {% if answers %}
    <answers>
    {% for answer_id, fraction, answer in answers %}
      <answer id="{{ answer_id }}">
        <answertext>{{ answer.text }}</answertext>
        <answerformat>{{ 1 if type == "multichoice" else 0 }}</answerformat>
        <fraction>{{ fraction }}</fraction>
        <feedback>{{ answer.feedback }}</feedback>
        <feedbackformat>1</feedbackformat>
      </answer>
    {% endfor %}
    </answers>
  {% endif %}
  {% if type == "numerical" %}
    <numerical_options>
      <numerical_option id="{{ id }}">
        {# This gives a plain box, with no units. #}
        <showunits>3</showunits>
        <unitsleft>0</unitsleft>
        <unitgradingtype>0</unitgradingtype>
        <unitpenalty>1</unitpenalty>
      </numerical_option>
    </numerical_options>
    <numerical_records>
    {% for answer_id, _, answer in answers %}
      <numerical_record id="{{ answer_id }}"><answer>{{ answer_id }}</answer><tolerance>{{ answer.tolerance }}</tolerance></numerical_record>
    {% endfor %}
    </numerical_records>
  {% elif type == "multichoice" %}
    <multichoice id="{{ id }}">
      {# In a cloze question, 1 gives a column of buttons in place of a menu. #}
      <layout>{{ 1 if parent else 0 }}</layout>
      <single>{{ 0 if box.is_select else 1 }}</single>
      <shuffleanswers>0</shuffleanswers>
      {% for outcome in ["correct", "partiallycorrect", "incorrect"] %}
      <{{ outcome }}feedback></{{ outcome }}feedback>
      <{{ outcome }}feedbackformat>1</{{ outcome }}feedbackformat>
      {% endfor %}
      <answernumbering>none</answernumbering>
      <shownumcorrect>0</shownumcorrect>
      <showstandardinstruction>0</showstandardinstruction>
    </multichoice>
  {% elif type == "shortanswer" %}
    <shortanswer id="{{ id }}"><usecase>0</usecase></shortanswer>
  {% elif type == "essay" %}
    <essay id="{{ id }}">
      <responseformat>plain</responseformat>
      <responserequired>1</responserequired>
      <responsefieldlines>8</responsefieldlines>
      <attachments>0</attachments>
      <attachmentsrequired>0</attachmentsrequired>
      <graderinfo>{{ box.scheme }}</graderinfo>
      <graderinfoformat>1</graderinfoformat>
      <responsetemplate></responsetemplate>
      <responsetemplateformat>1</responsetemplateformat>
      <maxbytes>0</maxbytes>
    </essay>
  {% else %}
    <multianswer id="{{ id }}"><question>{{ id }}</question><sequence>{{ parts | join(",") }}</sequence></multianswer>
  {% endif %}
  </plugin_qtype_{{ type }}_question>
{% endif %}
</question>
</questions>
</question_versions>
</question_version>
</question_bank_entry>
