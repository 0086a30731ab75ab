title: The correlation coefficient from the two regression lines
topic: two-lines

data:
  kind: lines
  _x: 2..20
  _y: 2..25
  _sign: [1, -1]
  _size: [0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9]
  _ratio: [1/4, 1/3, 2/5, 1/2, 2/3, 3/4, 4/3, 3/2, 2, 5/2, 3, 4]
  _order: [1, -1]
  # On a graph the slopes are _ratio times r and _ratio over r, in either order.
  first: Y - _y = _sign * _ratio * _size^_order * (X - _x)
  second: Y - _y = _sign * _ratio / _size^_order * (X - _x)
  require: [_x != _y, b_yx != b_xy, size <= 25]

levels:
  easy:
    _x: 1..6
    _y: 1..6
    # Sizes that few ratios suit are listed again, so that no one r is worth guessing.
    _size: [0.2, 0.2, 0.25, 0.25, 0.3, 0.3, 0.4, 0.4, 0.4, 0.5, 0.6, 0.75, 0.8, 0.8, 0.8]
    _ratio: [1/3, 1/2, 2/3, 3/2, 2, 3]
    require: [size <= 10]
  hard:
    _x: 15..60
    _y: 15..60
    require: [size > 10]
  realistic:
    _x: 2..20 step 1/3
    _y: 2..25 step 1/3
    _size: [2/3, 5/6, 3/7, 4/7, 5/7, 6/7, 4/9, 5/9, 7/9, 8/9]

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
        name: Paired the lines the wrong way round
        number: 1 / r
        say: $r$ cannot be above 1 in size, so the lines must be the other way round.
        marks: 1 of 4
      root_not_taken:
        name: Gave r² for r
        number: r_squared
        say: The product of the coefficients is $r^2$, so there is one more step.
        marks: 2 of 4
      sign_lost:
        name: Lost the sign of r
        when: r < 0
        number: -r
        say: A square root has two signs, and $r$ takes the sign of the regression coefficients.
        marks: 3 of 4

solution: |
  <<pairing>>

  Of the two square roots, $r$ is the one with the same sign as the coefficients:
  $$r = <<result(r)>>$$

tests:
  - given: {first: 8x - 10y + 66 = 0, second: 40x - 18y = 214}
    r: {0.6: correct, 5/3: wrong_way_round, 0.36: root_not_taken}
  - given: {first: x + 3y = 5, second: 4x + 3y = 8}
    r: {-1/2: correct, 1/2: sign_lost}
