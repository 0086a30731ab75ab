title: Regression class test
instructions: Answer every question and show your working. You may use a calculator.
problems:
  - both-lines
  - lines-from-summary
  - other-deviation
  - change-of-scale
  - residuals
  - extrapolation
  - template: true-or-false
    count: 2
