formula: aic(loglik, p, n, k)
title: Akaike's information criterion, with p parameters
symbol: \mathrm{AIC}
symbols: {loglik: '\mathrm{LL}'}
value: -2 * loglik + 2 * p
explain: >
  AIC adds a charge of 2 for each parameter to $-2\,\mathrm{LL}$, which measures lack of fit. Lower is
  better.
require:
  - k + 1 <= p <= k + 2
  - k >= 0
  - n > k + 1
mistakes:
  counts-slopes-only:
    title: Charged for the slopes alone
    value: -2 * loglik + 2 * k
    why: This charges only for the << k | plural("slope") >>. There are << p >> parameters to count.
  other-convention:
    title: Counted parameters by the other convention
    value: -2 * loglik + 2 * if(p == k + 1, k + 2, k + 1)
    why: >
      This counts <% if p == k + 1 %><< k + 2 >> parameters, as R's `AIC` does by including the
      error variance<% else %><< k + 1 >> parameters, as statsmodels and Stata do by leaving out the
      error variance<% endif %>. The question counts << p >>.
  bic-for-aic:
    title: Used BIC's charge in AIC
    value: -2 * loglik + p * ln(n)
    why: That is BIC, which charges $\ln << n >>$ for each parameter. AIC charges 2.
  charge-not-doubled:
    title: Charged 1 for each parameter in AIC
    value: -2 * loglik + p
    why: AIC charges 2 for each parameter, so add << 2 * p >>, not << p >>.
  charge-subtracted:
    title: Subtracted the charge for parameters
    value: -2 * loglik - 2 * p
    why: Lower is better, so subtracting << 2 * p >> would reward parameters. Add it.
  likelihood-not-doubled:
    title: Did not double the log-likelihood
    value: -loglik + 2 * p
    why: The first term is $-2\,\mathrm{LL} = << -2 * loglik >>$, not $-\mathrm{LL}$.
  likelihood-sign:
    title: Lost the minus sign on the log-likelihood
    value: 2 * loglik + 2 * p
    why: With $\mathrm{LL} = << loglik >>$, the first term is $-2\,\mathrm{LL} = << -2 * loglik >>$.
  charges-observations:
    title: Charged for observations, not parameters
    value: -2 * loglik + 2 * n
    why: The charge is for the << p >> parameters, not for the << n >> observations.
  charges-residual-df:
    title: Charged for the residual degrees of freedom
    value: -2 * loglik + 2 * (n - k - 1)
    why: >
      The charge is for the << p >> parameters, not for the << n - k - 1 >> degrees of freedom
      that are left over.
