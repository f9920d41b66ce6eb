title: Rock strata
formula_sheet: yes
questions:
  - {skill: basics, tier: easy}
  - facts
