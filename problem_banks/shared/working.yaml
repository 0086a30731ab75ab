# Text, tables and plots that any template can include as <<name>>.

variables: Let $X$ be the <<x_with_unit>> and $Y$ the <<y_with_unit>>.

table:
  rows:
    <<x_heading>>, $X$: x
    <<y_heading>>, $Y$: y

given_table:
  rows: {$X$: x, $Y$: y}

deviation_table:
  columns:
    $X$: x
    $Y$: y
    $X - \bar{X}$: x - mean_x
    $Y - \bar{Y}$: y - mean_y
    $(X - \bar{X})^2$: (x - mean_x)^2
    $(Y - \bar{Y})^2$: (y - mean_y)^2
    $(X - \bar{X})(Y - \bar{Y})$: (x - mean_x) * (y - mean_y)
  totals: yes

sums_table:
  columns:
    $X$: x
    $Y$: y
    $X^2$: x * x
    $Y^2$: y * y
    $XY$: x * y
  totals: yes

scatter:
  plot: {points: yes}

grid:
  plot: {points: no}

scatter_with_lines:
  plot:
    lines: {Y on X: y_on_x, X on Y: x_on_y}
    ring: (mean_x, mean_y)

scatter_with_y_line:
  plot:
    lines: {Y on X: y_on_x}
    ring: (mean_x, mean_y)

means: >
  The means are $\bar{X} = <<working(sum_x / n)>>$ and $\bar{Y} = <<working(sum_y / n)>>$.

deviations:
  - when: neat([mean_x, mean_y], 0) or neat([mean_x / x_step, mean_y / y_step], 0)
    text: <<by_deviations>>
  - text: |
      The means are not round numbers, so it is easier to work from the sums.

      <<sums_table>>

      <<means>> The sums of squares and products of the deviations are
      <<Sxx_from_sums>>
      <<Syy_from_sums>>
      <<Sxy_from_sums>>

by_deviations: |
  <<means>>

  <<deviation_table>>

  The last three totals are $S_{xx} = <<Sxx>>$, $S_{yy} = <<Syy>>$ and $S_{xy} = <<Sxy>>$.

# The same without the squares of Y, which the line of Y on X does not need.
deviations_for_y_line:
  - when: neat([mean_x, mean_y], 0) or neat([mean_x / x_step, mean_y / y_step], 0)
    text: |
      <<means>>

      <<short_deviation_table>>

      The last two totals are $S_{xx} = <<Sxx>>$ and $S_{xy} = <<Sxy>>$.
  - text: |
      The means are not round numbers, so it is easier to work from the sums.

      <<short_sums_table>>

      <<means>> The sums of squares and products of the deviations are
      <<Sxx_from_sums>>
      <<Sxy_from_sums>>

short_deviation_table:
  columns:
    $X$: x
    $Y$: y
    $X - \bar{X}$: x - mean_x
    $Y - \bar{Y}$: y - mean_y
    $(X - \bar{X})^2$: (x - mean_x)^2
    $(X - \bar{X})(Y - \bar{Y})$: (x - mean_x) * (y - mean_y)
  totals: yes

short_sums_table:
  columns: {$X$: x, $Y$: y, $X^2$: x * x, $XY$: x * y}
  totals: yes

b_yx_from_deviations: $$b_{yx} = \frac{S_{xy}}{S_{xx}} = <<working(Sxy / Sxx)>>$$
b_xy_from_deviations: $$b_{xy} = \frac{S_{xy}}{S_{yy}} = <<working(Sxy / Syy)>>$$

y_line: |
  The line of $Y$ on $X$ is $Y - \bar{Y} = b_{yx}(X - \bar{X})$, that is,
  $<<filled(Y - mean_y = b_yx * (X - mean_x))>>$. So
  $$<<result(y_on_x)>>$$

x_line: |
  The line of $X$ on $Y$ is $X - \bar{X} = b_{xy}(Y - \bar{Y})$, that is,
  $<<filled(X - mean_x = b_xy * (Y - mean_y))>>$. So
  $$<<result(x_on_y)>>$$

lines_cross: |
  The two lines cross at the means, $<<(mean_x, mean_y)>>$.

  <<scatter_with_lines>>

y_line_plotted: |
  The line passes through the means, $<<(mean_x, mean_y)>>$.

  <<scatter_with_y_line>>

r_squared_from_coefficients: $$r^2 = b_{yx} \times b_{xy} = <<working(b_yx * b_xy, 4)>>$$

r_from_coefficients: |
  The product of the regression coefficients is the square of $r$:
  <<r_squared_from_coefficients>>

  Of the two square roots, $r$ is the one with the same sign as the coefficients:
  $$r = <<result(r)>>$$

the_sums: >
  $n = <<n>>$, $\sum X = <<sum_x>>$, $\sum Y = <<sum_y>>$, $\sum X^2 = <<sum_xx>>$,
  $\sum Y^2 = <<sum_yy>>$ and $\sum XY = <<sum_xy>>$

Sxx_from_sums: $$S_{xx} = \sum X^2 - \frac{(\sum X)^2}{n} = <<working(sum_xx - sum_x^2 / n, 4)>>$$
Syy_from_sums: $$S_{yy} = \sum Y^2 - \frac{(\sum Y)^2}{n} = <<working(sum_yy - sum_y^2 / n, 4)>>$$
Sxy_from_sums: >
  $$S_{xy} = \sum XY - \frac{\sum X \sum Y}{n} = <<working(sum_xy - sum_x * sum_y / n, 4)>>$$

r_from_deviations: $$r = \frac{S_{xy}}{\sqrt{S_{xx} S_{yy}}} = <<working(Sxy / sqrt(Sxx * Syy))>>$$

y_normal_equations: |
  For $<<y_form>>$ the normal equations are
  $\sum Y = n<<intercept_letter>> + <<slope_letter>> \sum X$ and
  $\sum XY = <<intercept_letter>> \sum X + <<slope_letter>> \sum X^2$, that is,
  $$<<sum_y>> = <<n>><<intercept_letter>> + <<sum_x>><<slope_letter>>$$
  $$<<sum_xy>> = <<sum_x>><<intercept_letter>> + <<sum_xx>><<slope_letter>>$$
  Take $<<sum_x>>$ times the first from $<<n>>$ times the second, to leave
  $<<n * Sxy>> = <<n * Sxx>><<slope_letter>>$. So $<<slope_letter>> = <<result(b_yx)>>$, and from
  the first equation $<<intercept_letter>> = <<working((sum_y - sum_x * b_yx) / n)>>$. The line is
  $$<<result(y_on_x)>>$$

x_normal_equations: |
  For $<<x_form>>$ the normal equations are
  $\sum X = n<<intercept_letter>>' + <<slope_letter>>' \sum Y$ and
  $\sum XY = <<intercept_letter>>' \sum Y + <<slope_letter>>' \sum Y^2$, that is,
  $$<<sum_x>> = <<n>><<intercept_letter>>' + <<sum_y>><<slope_letter>>'$$
  $$<<sum_xy>> = <<sum_y>><<intercept_letter>>' + <<sum_yy>><<slope_letter>>'$$
  Take $<<sum_y>>$ times the first from $<<n>>$ times the second, to leave
  $<<n * Sxy>> = <<n * Syy>><<slope_letter>>'$. So $<<slope_letter>>' = <<result(b_xy)>>$, and from
  the first equation $<<intercept_letter>>' = <<working((sum_x - sum_y * b_xy) / n)>>$. The line is
  $$<<result(x_on_y)>>$$

# The next three need the names assumed_x and assumed_y.
assumed_table:
  columns:
    $X$: x
    $Y$: y
    $u$: x - assumed_x
    $v$: y - assumed_y
    $u^2$: (x - assumed_x)^2
    $v^2$: (y - assumed_y)^2
    $uv$: (x - assumed_x) * (y - assumed_y)
  totals: yes

assumed_means: |
  Put $u = <<X - assumed_x>>$ and $v = <<Y - assumed_y>>$.

  <<assumed_table>>

  The means are $\bar{X} = <<working(assumed_x + sum(x - assumed_x) / n)>>$ and
  $\bar{Y} = <<working(assumed_y + sum(y - assumed_y) / n)>>$.

assumed_sums: |
  A change of origin leaves the deviations from the means as they were, so
  $$S_{xx} = \sum u^2 - \frac{(\sum u)^2}{n}
  = <<working(sum((x - assumed_x)^2) - sum(x - assumed_x)^2 / n, 4)>>$$
  $$S_{yy} = \sum v^2 - \frac{(\sum v)^2}{n}
  = <<working(sum((y - assumed_y)^2) - sum(y - assumed_y)^2 / n, 4)>>$$
  $$S_{xy} = \sum uv - \frac{\sum u \sum v}{n} = <<working(
  sum((x - assumed_x) * (y - assumed_y)) - sum(x - assumed_x) * sum(y - assumed_y) / n, 4)>>$$

b_yx_from_summary: $$b_{yx} = r \frac{<<sd_letter>>_y}{<<sd_letter>>_x} = <<working(r * (sd_y / sd_x))>>$$
b_xy_from_summary: $$b_{xy} = r \frac{<<sd_letter>>_x}{<<sd_letter>>_y} = <<working(r * (sd_x / sd_y))>>$$

y_estimate: |
  Putting $X = <<at_x>>$ in the line of $Y$ on $X$ gives
  $$Y = <<working(y_on_x(at_x))>>$$

x_estimate: |
  Putting $Y = <<at_y>>$ in the line of $X$ on $Y$ gives
  $$X = <<working(x_on_y(at_y))>>$$

two_lines: >
  The two regression lines of a set of paired data are $<<general(first)>>$ and
  $<<general(second)>>$.

# A student tries the lines in the order given, and half the time that leads to a contradiction.
pairing:
  - when: b_yx != 0 and slope_of(for_y(first)) != b_yx
    text: |
      Try $<<general(first)>>$ as the line of $Y$ on $X$, and $<<general(second)>>$ as the line of
      $X$ on $Y$. Solved for their dependent variables, they are
      $$<<for_y(first)>> \quad\text{and}\quad <<for_x(second)>>$$
      The product of these coefficients is $<<result(1 / r_squared, 4)>>$. But $r^2$ cannot be
      above 1, so the lines are the other way round:
      $$<<y_on_x>> \quad\text{and}\quad <<x_on_y>>$$
      So $b_{yx} = <<result(b_yx)>>$ and $b_{xy} = <<result(b_xy)>>$, with product
      $r^2 = <<result(r_squared, 4)>>$.
  - text: <<right_pairing>>

right_pairing: |
  Try $<<general(y_on_x)>>$ as the line of $Y$ on $X$, and $<<general(x_on_y)>>$ as the line of
  $X$ on $Y$. Solved for their dependent variables, they are
  $$<<y_on_x>> \quad\text{and}\quad <<x_on_y>>$$
  So $b_{yx} = <<result(b_yx)>>$ and $b_{xy} = <<result(b_xy)>>$. Their product,
  $r^2 = <<result(r_squared, 4)>>$, is not above 1, so this is the right way round. The other way
  would give its reciprocal.

means_from_lines: |
  Both lines pass through the means, so solve them together. Putting $Y = <<y_on_x(X)>>$ in
  $X = <<x_on_y(Y)>>$ gives $X = <<x_on_y(y_on_x(X))>>$. So
  $$\bar{X} = <<working(sum(x_on_y(a_yx)) / (1 - r_squared))>>$$
  $$\bar{Y} = <<working(y_on_x(mean_x))>>$$
