# The first convention is the default. In a template, << RSS >> prints the chosen one's letters.
conventions:
  tss: {TSS: TSS, ESS: ESS, RSS: RSS}
  wooldridge: {TSS: SST, ESS: SSE, RSS: SSR}
  stock-watson: {TSS: TSS, ESS: ESS, RSS: SSR}
  cfa: {TSS: SST, ESS: SSR, RSS: SSE}

# How names are written in the working.
symbols:
  R2: R^2
  R2_new: R^2_{\text{new}}
  adjusted: \bar R^2
  total: \mathrm{<< TSS >>}
  explained: \mathrm{<< ESS >>}
  residual: \mathrm{<< RSS >>}
  s2: s^2
  var_y: s_y^2
  sd_y: s_y

# A typed answer may use these beside its number, as in "0.541, a decent fit".
neutral_words: [model, test, statistic, stat, coefficient, sample, observed, variable, variation,
  explain, significant, fit, good, decent, moderate, reasonable, strong, weak, poor]
