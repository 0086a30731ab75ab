title: 'AP Statistics: exploring two-variable data'
instructions: Show your work. You may use a graphing calculator.
notation: us
currency: dollar
accuracy: 3dp
paper: letter
level: realistic
problems:
  - read-correlation
  - {template: lines-from-summary, parts: [y_on_x]}
  - interpret-line
  - interpret-r-squared
  - {template: residuals, parts: [fitted, residual]}
  - residual-plot
  - computer-output
  - extrapolation
  - influential-point
  - {template: log-model, case: common, accuracy: {slope: 3dp, intercept: 3dp}}
