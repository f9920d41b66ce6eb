formula: z_score(x, mean, sd)
title: Standard score
symbol: d
value: (x + mean) * sd
mistakes:
  stops-early:
    title: Left out the dip
    value: x + mean
    why: The << SPREAD >> of << sd >> is still to be used.
  sign-flipped:
    title: Subtracted the cover
    value: (x - mean) * sd
    why: One sign is wrong.
