title: 'IB Mathematics, applications and interpretation: correlation and regression'
instructions: >
  A graphic display calculator is required. Support your answers with working. The last three
  questions are for higher level only.
notation: ib
currency: dollar
accuracy: 3sf
level: realistic
problems:
  - {template: r-from-table, parts: [r]}
  - {template: predict-value, case: y_from_x}
  - interpret-line
  - extrapolation
  - {template: rank-correlation, case: ties, parts: [r_s], marks: 4}
  - {template: explained-variation, parts: [unexplained, determination], marks: {unexplained: 3}}
  - {template: log-model, case: natural}
  - significance-of-r
