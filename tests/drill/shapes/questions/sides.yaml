title: Sides
tier: easy
skills: [sides]
type: true-false
question: Think of any triangle.
statements:
  longest: {text: The longest side faces the largest angle., holds: yes}
  detour: {text: Two sides together are longer than the third., holds: yes}
  whole: {text: Its sides are whole numbers., holds: no, why: Any lengths will do.}
