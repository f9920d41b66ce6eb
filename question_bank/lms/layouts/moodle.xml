<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% if preamble %}
<question type="category"><category><text>{{ top | cdata }}</text></category></question>
<question type="description"><name><text>Instructions</text></name>
<questiontext format="html"><text>{{ preamble | cdata }}</text></questiontext>
</question>
{% endif %}
{% for category, questions in categories %}
<question type="category"><category><text>{{ (top ~ "/" ~ category) | cdata }}</text></category></question>
{% for question in questions %}
{{ question | safe }}
{% endfor %}
{% endfor %}
</quiz>
