conventions:
  usual: {SPREAD: dip}
  other: {SPREAD: slope}
symbols:
  total: H
