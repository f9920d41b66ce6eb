title: What a residual plot shows that R² does not
tier: medium
skills: [plots, interpretation, r2]
outcomes: [FRM1.QA.8.c]
parameters:
  n: {from: 70, to: 90, step: 5}
  pattern:
    - {name: none, curve: 0, fan: 0, outlier: 0}
    - {name: curve, curve: 1, fan: 0, outlier: 0}
    - {name: fan, curve: 0, fan: 1, outlier: 0}
    - {name: outlier, curve: 0, fan: 0, outlier: 1}
  side: [-1, 1]
  slope: {from: 2.0, to: 4.0, step: 0.1}
  # The errors are smaller where a pattern adds to them, so that R² gives no hint of it.
  size: 3 - 1.7 * pattern.curve - 0.8 * pattern.outlier
  data:
    rows: n
    columns:
      level: {from: 2, to: 20, decimals: 1, label: concentration (mg per litre)}
      # Uniform, so that chance alone never makes an outlier.
      error: {from: -1.9, to: 1.9}
      spread: {value: "if(pattern.fan, 0.1 + 1.7 * (level - 2) / 18, 1)"}
      bend: {value: side * pattern.curve * 7 * ((level - 11) / 9)^2}
      stray: {value: side * pattern.outlier * (row == 1)}
      reading: {value: "30 + slope * level + size * if(stray, 8 * stray, bend + spread * error)"}
    fit: reading ~ level
  plot: {plot: residuals, of: data, against: level}
  R2: {value: data.R2, decimals: 2}
require:
  - 0.8 <= R2 <= 0.99
question: |
  To calibrate an instrument, its reading is regressed on an intercept and the concentration of
  << n >> simulated samples. The straight line has $R^2 = << R2 >>$. These are its residuals.

  << plot >>
parts:
  - question: Which describes the residuals best?
    statements:
      sees-no-pattern:
        title: Missed the pattern in a residual plot
        text:
          - They all lie in one even band.
          - They scatter evenly around zero throughout, with no point far from the rest.
        holds: not (pattern.curve or pattern.fan or pattern.outlier)
        why: >
          <% if pattern.curve %>Their centre moves from one side of zero to the other and back.
          <% elif pattern.fan %>They spread far more widely on the right than on the left.
          <% else %>One of them lies far from all the rest.<% endif %>
      sees-curve:
        title: Saw a curve in a residual plot that has none
        text:
          - They follow a curve around zero.
          - They bend, with one sign at both ends and the other sign in the middle.
        holds: pattern.curve
        why: At both ends and in the middle, the bulk of them is centred near zero.
      sees-fan:
        title: Saw a changing spread in a residual plot that has none
        text:
          - They fan out from left to right.
          - They stay around zero, but their spread grows steadily with the concentration.
        holds: pattern.fan
        why: The bulk of them is about as thick on the left as on the right.
      sees-outlier:
        title: Saw an outlier in a residual plot that has none
        text:
          - One lies far outside an even band.
          - They scatter evenly around zero, except for one point very far from the rest.
        holds: pattern.outlier
        why: >
          <% if pattern.curve or pattern.fan %>The whole cloud changes from left to right, not one point.
          <% else %>No residual stands far from the rest.<% endif %>
    hint: >
      Read the plot from left to right. Does the residuals' level change, or their spread, or
      neither?
    solution: >
      <% if pattern.curve %>The residuals lie <% if side > 0 %>above<% else %>below<% endif %> zero at both
      ends and on the other side in the middle. The relation is curved, so a straight line is the wrong form.
      <% elif pattern.fan %>The residuals stay centred on zero but spread out from left to right. The
      error variance is not constant, so the usual standard errors cannot be trusted.
      <% elif pattern.outlier %>One residual lies far <% if side > 0 %>above<% else %>below<% endif %> an
      otherwise even band, so that sample should be checked.
      <% else %>The residuals stay centred on zero, with much the same spread throughout and no point
      far from the rest. The plot gives no reason to doubt the line.<% endif %>
  - question: Without the plot, what would $R^2 = << R2 >>$ have told you about the residuals?
    answer: >
      Only that they are small beside the variation in the readings. $R^2$ depends on the residuals
      through the sum of their squares, and not on how they are arranged. A curve, a growing spread,
      an outlier and an even band can all give << R2 >>.
    scheme:
      - point: They are small overall, compared with the variation in the readings.
      - point: $R^2$ says nothing about their pattern.
    statements:
      size-not-pattern:
        text:
          - Their relative size, and no more.
          - That they are small overall, beside the variation in the readings.
          - That their squares add up to a small share of the total sum of squares, however they are arranged.
          - That their sum of squares is relatively small.
        holds: yes
      high-r2-means-right-model:
        title: Took a high R² to show that the model is right
        text:
          - That they can hold no curve.
          - That they are free of any curve, because a straight line is the right form for the relation.
        holds: no
        why: A straight line through a gentle curve can have an $R^2$ close to 1.
      shortfall-shows-fault:
        title: Took an R² below 1 to show a fault in the model
        text:
          - That some pattern is left in them.
          - That a pattern is left in them, and its strength is the amount by which the value falls short of 1.
        holds: no
        why: Patternless noise keeps $R^2$ below 1 too.
      high-r2-means-no-outliers:
        title: Took a high R² to rule out outliers
        text:
          - That there is no outlier among them.
          - That each one of them is about as small as the others, with no outlier.
        holds: no
        why: One residual can be many times the others while their sum of squares stays small.
      share-of-points:
        title: Read R² as a share of observations predicted correctly
        text:
          - That << R2 | percent >> of them are zero.
          - That about << R2 | percent >> of them are zero, because those points lie on the line.
        holds: no
        why: $R^2$ counts no observations. It can be high although no residual is zero.
      r2-read-as-slope:
        title: Read R² as the slope
        text:
          - Nothing, as it measures the slope.
          - Nothing at all, because it measures how steep the line is and the residuals do not enter it.
        holds: no
        why: $R^2$ is 1 minus the residual share, so the size of the residuals does enter it.
    hint: >
      If the same residuals were shuffled along the axis, what would happen to their sum of squares?
