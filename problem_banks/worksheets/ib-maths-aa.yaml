title: 'IB Mathematics, analysis and approaches: correlation and regression'
instructions: A graphic display calculator is required. Support your answers with working.
notation: ib
currency: dollar
accuracy: 3sf
level: realistic
problems:
  - read-correlation
  - {template: r-from-table, parts: [r]}
  - draw-scatter
  - interpret-line
  - extrapolation
  - {template: predict-value, case: y_from_x}
  - {template: predict-value, case: x_from_y}
  - {template: missing-observation, level: standard}
