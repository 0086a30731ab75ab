# Templates are written in the chapter's notation. `symbols` replaces pieces of their maths.
# `sd_letter` is only for working that holds whether the divisor is n or n − 1.
chapter:
  example: Y = a + bX, with b_yx and b_xy
  intercept_letter: a
  slope_letter: b
  sd_letter: \sigma
  line_form: a + bX
  y_form: Y = a + bX
  x_form: X = a' + b'Y

chapter-b1:
  example: Y = a + bX, with b₁ and b₂
  symbols: {'b_{yx}': b_1, 'b_{xy}': b_2}
  intercept_letter: a
  slope_letter: b
  sd_letter: \sigma
  line_form: a + bX
  y_form: Y = a + bX
  x_form: X = a' + b'Y

ib:
  example: y = ax + b
  symbols: {X: x, Y: y}
  slope_first: yes
  intercept_letter: b
  slope_letter: a
  sd_letter: \sigma
  line_form: aX + b
  y_form: Y = aX + b
  x_form: X = a'Y + b'

us:
  example: ŷ = a + bx
  symbols: {X: x, Y: y}
  hat: yes
  intercept_letter: a
  slope_letter: b
  sd_letter: s
  line_form: a + bX
  y_form: \hat{Y} = a + bX
  x_form: \hat{X} = a' + b'Y
