title: Exam scores
formula_sheet: yes
questions:
  - {skill: basics, tier: easy}
  - facts
