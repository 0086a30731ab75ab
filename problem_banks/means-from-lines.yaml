title: The means from the two regression lines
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
  means:
    ask: Find the means, as a point $(\bar{X}, \bar{Y})$.
    point: (mean_x, mean_y)
    marks: 3
    space: 6
    hint: Which point lies on both lines?
    mistakes:
      swapped:
        name: Swapped the two means
        point: (mean_y, mean_x)
        say: The two means have changed places; give the mean of $X$ first.
        marks: 2 of 3
      intercepts:
        name: Gave the intercepts for the means
        point: (a_xy, a_yx)
        say: These are intercepts; the means are where the two lines meet.

solution: |
  Solve one equation for $Y$ and the other for $X$; here it does not matter which.
  <<means_from_lines>>

tests:
  - given: {first: 8x - 10y + 66 = 0, second: 40x - 18y = 214}
    means:
      (13, 17): correct
      (17, 13): swapped
