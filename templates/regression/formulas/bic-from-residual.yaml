formula: bic_from_residual(residual, n, k)
title: BIC from the residual sum of squares, without its constant
symbol: \mathrm{BIC}
value: n * ln(residual / n) + (k + 1) * ln(n)
routes:
  - n * (ln(residual) - ln(n)) + (k + 1) * ln(n)
  - n * ln(residual) - n * ln(n) + (k + 1) * ln(n)
explain: >
  The first term measures lack of fit. To it BIC adds a charge of $\ln n$ for each of the
  << k + 1 >> coefficients. Lower is better.
require:
  - residual > 0
  - k >= 0
  - n > k + 1
mistakes:
  counts-slopes-only:
    title: Charged for the slopes alone
    value: n * ln(residual / n) + k * ln(n)
    why: This charges only for the << k | plural("slope") >>. The intercept makes << k + 1 >>.
  other-convention:
    title: Counted parameters by the other convention
    value: n * ln(residual / n) + (k + 2) * ln(n)
    why: >
      This counts << k + 2 >> parameters, as R's `BIC` does by including the error variance. The
      question counts << k + 1 >>.
  aic-for-bic:
    title: Used AIC's charge in BIC
    value: n * ln(residual / n) + 2 * (k + 1)
    why: That is AIC, which charges 2 for each parameter. BIC charges $\ln << n >>$.
  base-ten-logarithm:
    title: Took logarithms to base 10
    value: n * log10(residual / n) + (k + 1) * log10(n)
    why: This takes logarithms to base 10. BIC uses natural ones, the ln key.
  charge-doubled:
    title: Kept AIC's factor of 2 in BIC's charge
    value: n * ln(residual / n) + 2 * (k + 1) * ln(n)
    why: In BIC, $\ln << n >>$ replaces AIC's 2. It does not multiply it.
  charge-subtracted:
    title: Subtracted the charge for parameters
    value: n * ln(residual / n) - (k + 1) * ln(n)
    why: Lower is better, so subtracting $<< k + 1 >> \ln << n >>$ would reward parameters. Add it.
  no-charge:
    title: Left out the charge for parameters
    value: n * ln(residual / n)
    why: That is the lack of fit alone. Add the charge, $<< k + 1 >> \ln << n >>$.
  unbiased-variance-in-criterion:
    title: Divided by n − k − 1 inside an information criterion
    value: n * ln(residual / (n - k - 1)) + (k + 1) * ln(n)
    why: >
      Divide the residual sum by $n = << n >>$, not by << n - k - 1 >>. The charge allows for the
      parameters already.
  sum-for-variance:
    title: Gave the residual sum for the error variance
    value: n * ln(residual) + (k + 1) * ln(n)
    why: Divide << residual >> by << n >> before taking the logarithm.
