title: The correlation coefficient from the two regression lines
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

question: <<two_lines>>

parts:
  r:
    ask: Find the correlation coefficient.
    prompt: $r =$
    number: r
    within: -1..1
    marks: 4
    space: 7
    hint: Solve one line for $Y$ and the other for $X$, then multiply the two coefficients.
    mistakes:
      wrong_way_round:
        number: 1 / r
        say: $r$ cannot be above 1 in size, so the lines must be the other way round.
        marks: 1
      root_not_taken:
        number: r_squared
        say: The product of the coefficients is $r^2$, so there is one more step.
        marks: 2
      sign_lost:
        when: r < 0
        number: -r
        say: A square root has two signs, and $r$ takes the sign of the regression coefficients.
        marks: 3

solution: |
  <<pairing>>

  Of the two square roots, $r$ is the one with the same sign as the coefficients:
  $$r = <<result(r)>>$$

tests:
  - given: {first: 8x - 10y + 66 = 0, second: 40x - 18y = 214}
    r: {0.6: correct, 5/3: wrong_way_round, 0.36: root_not_taken}
  - given: {first: x + 3y = 5, second: 4x + 3y = 8}
    r: {-1/2: correct, 1/2: sign_lost}
