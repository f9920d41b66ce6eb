{# Each text carries its own files. #}
{% macro attached(html) %}
{% for name, content in files.items() if name in html %}
<file name="{{ name }}" path="/" encoding="base64">{{ content | base64 }}</file>
{% endfor %}
{% endmacro %}
<question type="{{ type }}">
<name><text>{{ name | cdata }}</text></name>
<idnumber>{{ code }}</idnumber>
<questiontext format="html"><text>{{ text | cdata }}</text>{% if files %}{{ attached(text) }}{% endif %}</questiontext>
<generalfeedback format="html"><text>{{ solution | cdata }}</text>{% if files %}{{ attached(solution) }}{% endif %}</generalfeedback>
<defaultgrade>{{ marks | number }}</defaultgrade>
{% if type == "multichoice" %}
<single>{{ "false" if is_select else "true" }}</single>
<shuffleanswers>false</shuffleanswers>
<answernumbering>none</answernumbering>
{% elif type == "essay" %}
<responseformat>plain</responseformat>
<responsefieldlines>8</responsefieldlines>
<graderinfo format="html"><text>{{ scheme | cdata }}</text>{{ attached(scheme) }}</graderinfo>
{% endif %}
{% for fraction, answer, tolerance, feedback in answers %}
{% if tolerance %}
<answer fraction="{{ fraction }}"><text>{{ answer }}</text><tolerance>{{ tolerance }}</tolerance>
{% else %}
<answer fraction="{{ fraction }}" format="html"><text>{{ answer | cdata }}</text>{% if files %}{{ attached(answer) }}{% endif %}
{% endif %}
<feedback format="html"><text>{{ feedback | cdata }}</text>{% if files %}{{ attached(feedback) }}{% endif %}</feedback></answer>
{% endfor %}
</question>
