formula: bic(loglik, p, n, k)
title: The Bayesian information criterion, with p parameters
symbol: \mathrm{BIC}
symbols: {loglik: '\mathrm{LL}'}
value: -2 * loglik + p * ln(n)
explain: >
  BIC adds a charge of $\ln n$ for each parameter to $-2\,\mathrm{LL}$, which measures lack of fit. Lower
  is better.
require:
  - k + 1 <= p <= k + 2
  - k >= 0
  - n > k + 1
mistakes:
  counts-slopes-only:
    title: Charged for the slopes alone
    value: -2 * loglik + k * ln(n)
    why: This charges only for the << k | plural("slope") >>. There are << p >> parameters to count.
  other-convention:
    title: Counted parameters by the other convention
    value: -2 * loglik + if(p == k + 1, k + 2, k + 1) * ln(n)
    why: >
      This counts <% if p == k + 1 %><< k + 2 >> parameters, as R's `BIC` does by including the
      error variance<% else %><< k + 1 >> parameters, as statsmodels and Stata do by leaving out the
      error variance<% endif %>. The question counts << p >>.
  aic-for-bic:
    title: Used AIC's charge in BIC
    value: -2 * loglik + 2 * p
    why: That is AIC, which charges 2 for each parameter. BIC charges $\ln << n >>$.
  base-ten-logarithm:
    title: Took logarithms to base 10
    value: -2 * loglik + p * log10(n)
    why: This takes the logarithm of << n >> to base 10. BIC uses the natural one, the ln key.
  charge-doubled:
    title: Kept AIC's factor of 2 in BIC's charge
    value: -2 * loglik + 2 * p * ln(n)
    why: In BIC, $\ln << n >>$ replaces AIC's 2. It does not multiply it.
  charge-without-logarithm:
    title: Charged n, not ln n, for each parameter
    value: -2 * loglik + p * n
    why: Each parameter costs $\ln << n >>$, not << n >>.
  n-and-p-swapped:
    title: Swapped n and the number of parameters in BIC
    value: -2 * loglik + n * ln(p)
    why: The charge is $<< p >> \ln << n >>$, not $<< n >> \ln << p >>$.
  charge-subtracted:
    title: Subtracted the charge for parameters
    value: -2 * loglik - p * ln(n)
    why: Lower is better, so subtracting $<< p >> \ln << n >>$ would reward parameters. Add it.
  likelihood-not-doubled:
    title: Did not double the log-likelihood
    value: -loglik + p * ln(n)
    why: The first term is $-2\,\mathrm{LL} = << -2 * loglik >>$, not $-\mathrm{LL}$.
  likelihood-sign:
    title: Lost the minus sign on the log-likelihood
    value: 2 * loglik + p * ln(n)
    why: With $\mathrm{LL} = << loglik >>$, the first term is $-2\,\mathrm{LL} = << -2 * loglik >>$.
