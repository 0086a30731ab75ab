title: The correlation coefficient from the two regression lines
topic: two-lines

data:
  kind: lines
  _x: 2..20
  _y: 2..25
  _sign: [1, -1]
  _size: 0.2..0.95 step 0.05
  _ratio: [1/3, 2/5, 1/2, 2/3, 4/5, 5/4, 3/2, 2, 5/2, 3]
  _order: [1, -1]
  # On a graph the slopes are _ratio times r and _ratio over r, in either order.
  first: Y - _y = _sign * _ratio * _size^_order * (X - _x)
  second: Y - _y = _sign * _ratio / _size^_order * (X - _x)
  require: [_x != _y, b_yx != b_xy]

levels:
  easy:
    _x: 1..6
    _y: 1..6
    # Sizes that few ratios suit are listed again, so that no one r is worth guessing.
    _size: [0.2, 0.2, 0.25, 0.3, 0.3, 0.4, 0.4, 0.4, 0.5, 0.6, 0.75, 0.8, 0.8, 0.8]
    _ratio: [1/3, 1/2, 2/3, 3/2, 2, 3]
    require: [size <= 10]
  standard:
    # Few ratios suit a size such as 0.35, so the others are thinned.
    _keep: 1..3
    require: [size <= 25, _keep = 1 or denominator(r) = 20]
  hard:
    _x: 15..60
    _y: 15..60
    require: [10 < size <= 50]
  realistic:
    _x: 2..20 step 1/3
    _y: 2..25 step 1/3
    _top: 2..13
    _bottom: [7, 9, 11, 12, 13, 14]
    _size: _top / _bottom
    require: [0.25 < _size < 1, 'not neat(r, 2)', size <= 30]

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
