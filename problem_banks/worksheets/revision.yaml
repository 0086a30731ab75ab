title: Revision of regression
instructions: These questions cover the whole chapter. Show your working.
problems:
  - dependent-variable
  - regression-types
  - correlation-or-regression
  - read-correlation
  - draw-scatter
  - normal-equations
  - both-lines
  - assumed-means
  - r-from-table
  - predict-value
  - missing-observation
  - lines-from-sums
  - corrected-sums
  - lines-from-summary
  - predict-from-variances
  - r-from-coefficients
  - missing-coefficient
  - impossible-pair
  - mean-of-coefficients
  - change-of-scale
  - extreme-correlation
  - angle-between-lines
  - read-means
  - means-from-lines
  - which-line
  - r-from-lines
  - other-deviation
  - residuals
  - rival-line
  - rearranged-line
  - interpret-line
  - interpret-r-squared
  - extrapolation
  - template: true-or-false
    count: 3
