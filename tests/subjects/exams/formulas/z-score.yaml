formula: z_score(x, mean, sd)
title: Standard score
symbol: z
value: (x - mean) / sd
mistakes:
  stops-early:
    title: Did not standardise
    value: x - mean
    why: The << SPREAD >> of << sd >> is still to be used.
  sign-flipped:
    title: Subtracted the score
    value: (mean - x) / sd
    why: One sign is wrong.
