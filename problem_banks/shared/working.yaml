# Text, tables and plots that any template can include as <<name>>.

variables: Let $X$ be the <<x_name>> and $Y$ the <<y_name>>.

table:
  rows:
    <<x_heading>>, $X$: x
    <<y_heading>>, $Y$: y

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

means: >
  The means are $\bar{X} = <<working(sum_x / n)>>$ and $\bar{Y} = <<working(sum_y / n)>>$.

deviations: |
  <<means>>

  <<deviation_table>>

  The last three totals are $S_{xx} = <<Sxx>>$, $S_{yy} = <<Syy>>$ and $S_{xy} = <<Sxy>>$.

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

r_squared_from_coefficients: $$r^2 = b_{yx} \times b_{xy} = <<working(b_yx * b_xy, 4)>>$$

r_from_coefficients: |
  The product of the regression coefficients is the square of $r$:
  <<r_squared_from_coefficients>>

  Of the two square roots, $r$ is the one with the same sign as the coefficients:
  $$r = <<result(r)>>$$
