<?xml version="1.0" encoding="UTF-8"?>
<inforef>
<grade_itemref><grade_item><id>1</id></grade_item></grade_itemref>
<question_categoryref>
{% for id in [1, 2] + categories %}
  <question_category><id>{{ id }}</id></question_category>
{% endfor %}
</question_categoryref>
</inforef>
