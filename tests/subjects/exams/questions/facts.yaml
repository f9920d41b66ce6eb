title: What a score means
skills: basics
question: Which is true of a score?
statements:
  varies: {text: A score can vary., holds: yes}
  fixed:
    title: Took every score to be the same
    text: A score is fixed.
    holds: no
    why: It differs from case to case.
options: 2
