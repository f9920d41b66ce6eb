{% macro material(text, type="html") %}<material><mattext texttype="text/{{ type }}">{{ text }}</mattext></material>{% endmacro %}
{% macro show(name) %}<displayfeedback feedbacktype="Response" linkrefid="{{ name }}_fb"/>{% endmacro %}
{% macro feedback(name, text) %}<itemfeedback ident="{{ name }}_fb"><flow_mat>{{ material(text) }}</flow_mat></itemfeedback>{% endmacro %}
{% macro chose(blank, id) %}<varequal respident="{{ blank.ident }}">{{ id }}</varequal>{% endmacro %}
{% set in_text = blanks | length > 1 %}
<item ident="{{ ident }}_{{ variant.code | replace('-', '_') }}" title="Question {{ variant.question.number }}">
<itemmetadata><qtimetadata>
<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{{ type }}</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{{ variant.item.marks | number }}</fieldentry></qtimetadatafield>
</qtimetadata></itemmetadata>
<presentation>
{{ material(text) }}
{% for blank in blanks %}
<response_lid ident="{{ blank.ident }}" rcardinality="{{ 'Multiple' if type == 'multiple_answers_question' else 'Single' }}">
{% if in_text %}
{{ material(blank.name, "plain") }}
{% endif %}
<render_choice>
{% for id, entry in blank.numbered %}
<response_label ident="{{ id }}">{{ material(entry.text, "plain" if in_text else "html") }}</response_label>
{% endfor %}
</render_choice>
</response_lid>
{% else %}
<response_str ident="response1" rcardinality="Single"><render_fib{% if accepted %} fibtype="Decimal"{% endif %}><response_label ident="answer1"/></render_fib></response_str>
{% endfor %}
</presentation>
<resprocessing>
<outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar>{{ show("general") }}</respcondition>
{# New Quizzes names a menu after the option of its first condition, so scores come first. #}
{% if in_text %}
{% for blank in blanks %}
{% set id, entry = blank.numbered | selectattr("1.is_right") | first %}
<respcondition continue="Yes"><conditionvar>{{ chose(blank, id) }}</conditionvar><setvar varname="SCORE" action="Add">{{ (100 / blanks | length) | number }}</setvar></respcondition>
{% endfor %}
{% endif %}
{% for blank in blanks %}
{% for id, entry in blank.numbered if entry.feedback %}
<respcondition continue="Yes"><conditionvar>{{ chose(blank, id) }}</conditionvar>{{ show(id) }}</respcondition>
{% endfor %}
{% endfor %}
{% if accepted or blanks | length == 1 %}
<respcondition continue="No"><conditionvar>
{% if accepted %}
<vargte respident="response1">{{ accepted[0] }}</vargte><varlte respident="response1">{{ accepted[1] }}</varlte>
{% elif type == "multiple_answers_question" %}
<and>
{% for id, entry in blanks[0].numbered %}
{% if entry.is_right %}{{ chose(blanks[0], id) }}{% else %}<not>{{ chose(blanks[0], id) }}</not>{% endif +%}
{% endfor %}
</and>
{% else %}
{% for id, entry in blanks[0].numbered if entry.is_right %}{{ chose(blanks[0], id) }}{% endfor +%}
{% endif %}
</conditionvar><setvar varname="SCORE" action="Set">100</setvar></respcondition>
{% endif %}
{% if if_wrong %}
<respcondition continue="Yes"><conditionvar><other/></conditionvar>{{ show("general_incorrect") }}</respcondition>
{% endif %}
</resprocessing>
{{ feedback("general", solution) }}
{% if if_wrong %}
{{ feedback("general_incorrect", if_wrong) }}
{% endif %}
{% for blank in blanks %}
{% for id, entry in blank.numbered if entry.feedback %}
{{ feedback(id, entry.feedback) }}
{% endfor %}
{% endfor %}
</item>
