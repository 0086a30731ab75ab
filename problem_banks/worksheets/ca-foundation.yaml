title: 'CA Foundation: correlation and regression'
instructions: Choose one option in each part. You may use a simple calculator.
notation: chapter
currency: rupee
accuracy: 2dp
multiple_choice: yes
level: easy
problems:
  - read-correlation
  - {template: r-from-table, parts: [r]}
  - {template: rank-correlation, case: no_ties, parts: [r_s]}
  - concurrent-deviations
  - {template: probable-error, parts: [probable_error]}
  - {template: interpret-r-squared, parts: [determination]}
  - r-from-coefficients
  - missing-coefficient
  - change-of-scale
  - means-from-lines
  - r-from-lines
  - {template: predict-from-variances, parts: [estimate]}
  - {template: corrected-sums, parts: [b_yx]}
  - impossible-pair
