title: Which regression line is which?
topic: two-lines

data:
  kind: lines
  _x: 2..20
  _y: 2..25
  _sign: [1, -1]
  _top: 1..9
  _bottom: 1..6
  # The slopes differ by the factor _k squared, so r is _k or its reciprocal.
  _k: [1/2, 3/4, 2/5, 3/5, 4/5, 2, 4/3, 5/2, 5/3, 5/4]
  first: Y - _y = _sign * _top / _bottom * (X - _x)
  second: Y - _y = _sign * _top / _bottom * _k^2 * (X - _x)
  require: [_x != _y, b_yx != b_xy, size <= 25]

levels:
  easy:
    _x: 1..6
    _y: 1..6
    require: [size <= 5]
  hard:
    _x: 15..60
    _y: 15..60
    require: [size > 8]
  realistic:
    _x: 2..20 step 1/3
    _y: 2..25 step 1/3
    _k: [2/3, 5/6, 5/7, 3/2, 6/5, 7/5]

let:
  size: max(denominator(b_yx), denominator(b_xy), denominator(1 / b_yx), denominator(1 / b_xy))

cases:
  first_is_y_on_x:
    when: slope_of(for_y(first)) = b_yx
    right: The first line
    wrong: The second line
  second_is_y_on_x:
    when: slope_of(for_y(second)) = b_yx
    right: The second line
    wrong: The first line

question: <<two_lines>>

parts:
  which:
    ask: Which is the regression line of $Y$ on $X$?
    options: [The first line, The second line]
    choice: <<right>>
    space: 4
    hint: Try one way round, and see whether the product of the coefficients could be $r^2$.
    mistakes:
      product_unchecked:
        choice: <<wrong>>
        say: Work out the product of the two coefficients for your choice, and compare it with 1.
  b_yx:
    ask: Find the regression coefficient of $Y$ on $X$.
    prompt: $b_{yx} =$
    number: b_yx
    space: 1
    hint: Solve that line for $Y$.
    mistakes:
      wrong_line:
        number: 1 / b_xy
        say: This comes from the line of $X$ on $Y$, solved for $Y$.
        marks: 0.5
  b_xy:
    ask: Find the regression coefficient of $X$ on $Y$.
    prompt: $b_{xy} =$
    number: b_xy
    space: 1
    hint: Solve the other line for $X$.
    mistakes:
      graph_slope:
        number: 1 / b_xy
        say: This is the line's slope on a graph; solve it for $X$ and read the coefficient of $Y$.
      wrong_line:
        number: 1 / b_yx
        say: This comes from the line of $Y$ on $X$, solved for $X$.
        marks: 0.5

solution: |
  <<pairing>>

  <<right>> is therefore the line of $Y$ on $X$.

tests:
  - given: {first: 40x - 18y = 214, second: 8x - 10y + 66 = 0}
    which: {second: correct, first: product_unchecked}
    b_yx: {4/5: correct, 20/9: wrong_line}
    b_xy: {9/20: correct, 20/9: graph_slope}
