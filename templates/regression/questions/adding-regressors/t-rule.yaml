title: R² and adjusted R² after adding or dropping one regressor, from its t statistic
tier: medium
skills: [adding-regressors, t-rule]
outcomes: [FRM1.QA.8.c]
parameters:
  study: {list: studies}
  t: {from: -3.00, to: 3.00, step: 0.01}
  # With both changes, each of the four options is right equally often.
  change: [{name: add, adds: 1}, {name: drop, adds: 0}]
prefer:
  - abs(t) >= 0.15
  - abs(abs(t) - 1) >= 0.05
balance:
  - [abs(t) < 0.6, 0.6 <= abs(t) < 1, 1 < abs(t) < 1.5, abs(t) >= 1.5]
question: |
  <% if change.adds %>One more regressor is added to<% else %>One of several regressors is dropped
  from<% endif %> an OLS regression of << study.y >> that has an intercept. The sample stays the same.
  In the regression that includes it, its usual $t$ statistic is $<< t >>$. What happens to $R^2$ and to
  adjusted $R^2$ when it is << "added" if change.adds else "dropped" >>?
statements:
  adjusted-always-rises:
    title: Thought that adjusted R² rises with any added regressor
    text: $R^2$ rises and adjusted $R^2$ rises.
    holds: abs(t) > 1
    when: change.adds
    why: >
      Adding a regressor raises adjusted $R^2$ only when $|t| > 1$, and here $|t| = << t | abs >>$.
  adjusted-needs-significance:
    title: Thought that only a significant addition raises adjusted R²
    text: $R^2$ rises and adjusted $R^2$ falls.
    holds: abs(t) < 1
    when: change.adds and t != 0
    why: >
      Adding a regressor lowers adjusted $R^2$ only when $|t| < 1$, and here $|t| = << t | abs >>$. Neither
      the sign of $t$ nor its significance matters.
  r2-can-fall:
    title: Thought that R² can fall when a regressor is added
    text: $R^2$ falls and adjusted $R^2$ falls.
    holds: no
    when: change.adds
    why: $R^2$ cannot fall, because OLS could keep the old fit by giving the new regressor a coefficient of zero.
  measures-swapped:
    title: Swapped the behaviour of R² and adjusted R²
    text: $R^2$ << "falls" if change.adds else "rises" >> and adjusted $R^2$ << "rises" if change.adds else "falls" >>.
    holds: no
    why: >
      Only adjusted $R^2$ can move either way. The model with the regressor never has a lower $R^2$ than
      the model without it.
  adjusted-falls-with-any-drop:
    title: Thought that adjusted R² falls whenever a regressor is dropped
    text: $R^2$ falls and adjusted $R^2$ falls.
    holds: abs(t) > 1
    when: not change.adds
    why: >
      Dropping a regressor lowers adjusted $R^2$ only when $|t| > 1$, and here $|t| = << t | abs >>$.
  insignificant-drop-raises-adjusted:
    title: Thought that dropping any insignificant regressor raises adjusted R²
    text: $R^2$ falls and adjusted $R^2$ rises.
    holds: abs(t) < 1
    when: not change.adds and t != 0
    why: >
      Dropping a regressor raises adjusted $R^2$ only when $|t| < 1$, and here $|t| = << t | abs >>$. Neither
      the sign of $t$ nor its significance matters.
  r2-rises-with-a-drop:
    title: Thought that R² can rise when a regressor is dropped
    text: $R^2$ rises and adjusted $R^2$ rises.
    holds: no
    when: not change.adds
    why: $R^2$ cannot rise, because the larger model could already give that regressor a coefficient of zero.
  adjusted-unchanged:
    text: $R^2$ << "rises" if change.adds else "falls" >> and adjusted $R^2$ stays the same.
    holds: yes
    when: abs(t) == 1
  r2-unchanged:
    text: $R^2$ stays the same and adjusted $R^2$ << "falls" if change.adds else "rises" >>.
    holds: yes
    when: t == 0
hint: Compare $|t|$ with 1, not with a critical value.
solution: >
  The model with the regressor has the higher $R^2$, unless $t = 0$. It has the higher adjusted $R^2$
  exactly when $|t| > 1$. Here $|t| = << t | abs >>$, so when the regressor is
  << "added" if change.adds else "dropped" >>, $R^2$
  <% if t == 0 %>stays the same<% elif change.adds %>rises<% else %>falls<% endif %> and adjusted $R^2$
  <% if t | abs == 1 %>stays the same<% elif (t | abs > 1) == (change.adds == 1) %>rises<% else %>falls<% endif %>.
