title: What a depth means
skills: basics
question: Which is true of a depth?
statements:
  varies: {text: A depth can vary., holds: yes}
  fixed:
    title: Took every depth to be the same
    text: A depth is fixed.
    holds: no
    why: It differs from case to case.
options: 2
