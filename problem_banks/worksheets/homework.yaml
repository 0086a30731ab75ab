title: Regression homework
instructions: Show your working.
problems:
  - both-lines
  - r-from-coefficients
  - template: impossible-pair
    count: 2
  - predict-value
