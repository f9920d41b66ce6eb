title: A depth
tier: easy
skills: basics
parameters:
  case: {list: cases}
  total: {from: 61, to: 99}
  mean: {from: 20, to: 50}
  sd: [4, 5, 8]
question: Find the depth for << case.name >> from << total >>, << mean >> and << SPREAD >> << sd >>.
answer: z_score(total, mean, sd)
