title: Could these be the two regression coefficients?
topic: coefficients

data:
  kind: coefficients
  b_yx: -2.5..2.5 step 0.05
  b_xy: -2.5..2.5 step 0.05

levels:
  easy:
    b_yx: -2..2 step 0.1
    b_xy: -2..2 step 0.1
  hard:
    b_yx: -2.5..2.5 step 0.01
    b_xy: -2.5..2.5 step 0.01
  realistic:
    b_yx: -2.5..2.5 step 0.001
    b_xy: -2.5..2.5 step 0.001

let:
  product: b_yx * b_xy
  largest: max(abs(b_yx), abs(b_xy))

pieces:
  fits: >
    The coefficients have the same sign and their product is not above 1, so they are
    **possible**, with $r = <<result(r)>>$.

cases:
  both_small:
    weight: 3
    when: product > 0 and largest <= 1
    reason: <<fits>> Neither coefficient has to be above 1, though some textbooks say that one must.
  one_large:
    weight: 5
    when: 0 < product < 1 and largest > 1
    reason: <<fits>> One coefficient may be above 1 in size when the other is small enough.
  perfect:
    weight: 1.5
    when: product = 1 and largest > 1
    data:
      _sign: [1, -1]
      _size: [0.2, 0.25, 0.4, 0.5, 0.625, 0.8, 1.25, 1.6, 2, 2.5, 4, 5]
      b_yx: _sign * _size
      b_xy: 1 / b_yx
    reason: <<fits>> The correlation is perfect, and the two lines coincide.
  both_zero:
    weight: 0.5
    when: largest = 0
    data: {b_yx: 0, b_xy: 0}
    reason: Both are zero when the covariance is zero, so they are **possible**, with $r = 0$.
  too_large:
    weight: 5
    when: product > 1
    data:
      require: [product <= 2.5]
    reason: But $r^2$ is never above 1, so these coefficients are **impossible**.
  mixed_signs:
    weight: 4
    when: product < 0
    data:
      require: [product >= -1]
    reason: >
      But $r^2$ is never negative. Both coefficients take the sign of the covariance, so
      opposite signs are **impossible**.
  one_zero:
    weight: 1
    when: product = 0 and largest > 0
    data:
      _which: [0, 1]
      _other: -2.5..2.5 step 0.05
      b_yx: _which * _other
      b_xy: (1 - _which) * _other
    reason: >
      A coefficient is zero only when the covariance is zero, and then both are. So one zero
      alone is **impossible**.

question: >
  A student reports the regression coefficients of a set of paired data as
  $b_{yx} = <<b_yx>>$ and $b_{xy} = <<b_xy>>$.

parts:
  verdict:
    ask: Is this pair of values possible or impossible?
    verdict: is_possible
    marks: 1
    hint: Compare the two signs, and think about what the product of the coefficients equals.
    mistakes:
      one_above_one:
        name: Ruled out any coefficient above 1
        when: largest > 1
        verdict: impossible
        say: The limit of 1 applies to the product of the coefficients, not to each one alone.
      both_small:
        name: Thought that one coefficient must be above 1
        when: 0 < largest <= 1
        verdict: impossible
        say: One coefficient below 1 does not force the other above 1; look at their product.
      opposite_signs:
        name: Allowed opposite signs
        when: product < 0
        verdict: possible
        say: Size is not the only test; think about where each coefficient gets its sign.
      product_unchecked:
        name: Did not check the product of the coefficients
        when: product > 1
        verdict: possible
        say: Signs are not the only test; think about what the product of the coefficients equals.
      one_zero:
        name: Allowed just one coefficient to be zero
        when: product = 0
        verdict: possible
        say: Think about what a coefficient of zero says about the covariance.

solution: |
  If the values are right, their product is the square of the correlation coefficient:
  <<r_squared_from_coefficients>>

  <<reason>>

tests:
  - given: {b_yx: 15/8, b_xy: 3/5}
    verdict: {impossible: correct, possible: product_unchecked}
  - given: {b_yx: 1.6, b_xy: 0.4}
    verdict: {possible: correct, impossible: one_above_one}
  - given: {b_yx: -0.5, b_xy: 0.5}
    verdict: {impossible: correct, possible: opposite_signs}
  - given: {b_yx: -2, b_xy: -0.5}
    verdict: {possible: correct}
  - given: {b_yx: 0, b_xy: 0}
    verdict: {possible: correct}
  - given: {b_yx: 0, b_xy: 0.4}
    verdict: {impossible: correct, possible: one_zero}
