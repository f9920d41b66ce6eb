conventions:
  usual: {SPREAD: SD}
  other: {SPREAD: sigma}
symbols:
  total: M
