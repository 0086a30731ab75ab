title: Both lines from means, standard deviations and r
topic: summaries
stories: all

data:
  kind: summary
  n: 20..60 step 5
  mean_x: round((2 * x_low + x_high) / 3)..round((x_low + 2 * x_high) / 3)
  mean_y: round((2 * y_low + y_high) / 3)..round((y_low + 2 * y_high) / 3)
  sd_x: 2..max(3, (x_high - x_low) / 5) step 0.5
  sd_y: 2..max(3, (y_high - y_low) / 5) step 0.5
  _size: 0.5..0.9 step 0.05
  r: trend * _size
  require: [sd_x != sd_y]

levels:
  easy:
    require: ['neat([sd_x, sd_y], 0)', 'neat([r, b_yx, b_xy], 1)']
  standard:
    require: ['neat([b_yx, b_xy], 2)']
  hard:
    _size: 0.5..0.96 step 0.02
    require: ['neat([b_yx, b_xy], 2)', 'not neat(r, 1)']
  realistic:
    _size: 0.5..0.96 step 0.01
    require: ['not neat([b_yx, b_xy], 2)']

question: |
  <<story>> <<variables>> The means are $\bar{X} = <<mean_x>>$ and $\bar{Y} = <<mean_y>>$, the
  standard deviations are $\sigma_x = <<sd_x>>$ and $\sigma_y = <<sd_y>>$, and the correlation
  coefficient is $r = <<r>>$.

parts:
  y_on_x:
    ask: Find the regression line of $Y$ on $X$.
    line: Y - mean_y = b_yx * (X - mean_x)
    marks: 3
    space: 4
    hint: The slope is $r$ times a ratio of the standard deviations.
    mistakes:
      ratio_inverted:
        name: Inverted the ratio of the standard deviations
        line: Y - mean_y = b_xy * (X - mean_x)
        say: The standard deviation of the dependent variable goes on top.
        marks: 1
      r_left_out:
        name: Left r out of the slope
        line: Y - mean_y = sd_y / sd_x * (X - mean_x)
        say: Multiply the ratio of the standard deviations by $r$.
      variances_used:
        name: Used variances for standard deviations
        line: Y - mean_y = r * var_y / var_x * (X - mean_x)
        say: The ratio is of standard deviations, not of their squares.
        marks: 1
  x_on_y:
    ask: Find the regression line of $X$ on $Y$.
    line: X - mean_x = b_xy * (Y - mean_y)
    marks: 3
    space: 4
    hint: Now $X$ is the dependent variable.
    mistakes:
      ratio_inverted:
        name: Inverted the ratio of the standard deviations
        line: X - mean_x = b_yx * (Y - mean_y)
        say: The standard deviation of the dependent variable goes on top.
        marks: 1
      rearranged:
        name: Rearranged the other line
        line: y_on_x
        say: Rearranging the first line does not give the second, which needs its own coefficient.

solution: |
  **(a)** The regression coefficient of $Y$ on $X$ is
  <<b_yx_from_summary>>
  <<y_line>>

  **(b)** The regression coefficient of $X$ on $Y$ is
  <<b_xy_from_summary>>
  <<x_line>>

tests:
  - given: {mean_x: 65, mean_y: 67, sd_x: 2.5, sd_y: 3.5, r: 0.8}
    y_on_x:
      Y = -5.8 + 1.12X: correct
      Y = -24 + 1.4X: r_left_out
    x_on_y:
      X = 187/7 + (4/7)Y: correct
      X = 26.71 + 0.57Y: correct
      X = 26.72 + 0.57Y: correct
      X = 26.81 + 0.57Y: correct
      X = 26.75 + 0.57Y: partial
