title: Both regression lines from a table
topic: table

data:
  kind: pairs
  n: 5..7
  strength: 0.5..0.99

pieces:
  totals:
    - {when: asks_x_on_y, text: <<deviations>>}
    - text: <<deviations_for_y_line>>

levels:
  realistic:
    # Large means are thinned, since honest rounding then scatters the intercepts widely.
    _keep: 1..8
    require: ['_keep = 1 or max(mean_x, mean_y) < 40']

question: |
  <<story>>

  <<table>>

parts:
  y_on_x:
    ask: Find the regression line of $Y$ on $X$.
    line: Y - mean_y = b_yx * (X - mean_x)
    marks: 3
    space: 9
    hint: Find the means, then tabulate the deviations from them, their squares and their products.
    mistakes:
      wrong_divisor:
        name: Divided by the other variable's sum of squares
        line: Y - mean_y = Sxy / Syy * (X - mean_x)
        say: For $Y$ on $X$, divide $S_{xy}$ by the sum of squared deviations of $X$, not of $Y$.
        marks: 1 of 3
      other_line:
        name: Gave the other regression line
        line: x_on_y
        say: This is the line of $X$ on $Y$, but here $Y$ is to be estimated from $X$.
        marks: 1 of 3
      intercept_added:
        name: Added instead of subtracting for the intercept
        line: Y = mean_y + b_yx * mean_x + b_yx * X
        say: The slope is right, but the intercept is $\bar{Y}$ minus $b_{yx}\bar{X}$, not plus.
        marks: 2 of 3
      means_swapped:
        name: Swapped the two means
        line: Y - mean_x = b_yx * (X - mean_y)
        say: The slope is right, but the means have changed places; $\bar{Y}$ goes with $Y$.
        marks: 2 of 3
      means_not_removed:
        name: Did not subtract the means
        line: Y - mean_y = sum_xy / sum_xx * (X - mean_x)
        say: The slope uses deviations from the means, not the values as they stand.
      coefficients_swapped:
        name: Swapped the slope and the intercept
        line: Y = b_yx + a_yx * X
        say: The slope and the intercept have changed places; the slope multiplies $X$.
        marks: 1 of 3
      two_points:
        name: Joined two of the points
        when: x[n] != x[1] and (y[n] - y[1]) / (x[n] - x[1]) != b_yx
        line: Y - y[1] = (y[n] - y[1]) / (x[n] - x[1]) * (X - x[1])
        say: This line joins two of the points, but a regression line uses all of them.
  x_on_y:
    ask: Find the regression line of $X$ on $Y$.
    line: X - mean_x = b_xy * (Y - mean_y)
    marks: 3
    space: 4
    hint: Use the same table, but divide by the sum of squared deviations of $Y$.
    mistakes:
      rearranged:
        name: Rearranged the other line
        line: y_on_x
        say: Rearranging the first line does not give the second, which needs its own coefficient.
      wrong_divisor:
        name: Divided by the other variable's sum of squares
        line: X - mean_x = Sxy / Sxx * (Y - mean_y)
        say: For $X$ on $Y$, divide $S_{xy}$ by the sum of squared deviations of $Y$, not of $X$.
        marks: 1 of 3
      intercept_added:
        name: Added instead of subtracting for the intercept
        line: X = mean_x + b_xy * mean_y + b_xy * Y
        say: The slope is right, but the intercept is $\bar{X}$ minus $b_{xy}\bar{Y}$, not plus.
        marks: 2 of 3
      means_swapped:
        name: Swapped the two means
        line: X - mean_y = b_xy * (Y - mean_x)
        say: The slope is right, but the means have changed places; $\bar{X}$ goes with $X$.
        marks: 2 of 3
      means_not_removed:
        name: Did not subtract the means
        line: X - mean_x = sum_xy / sum_yy * (Y - mean_y)
        say: The slope uses deviations from the means, not the values as they stand.
      coefficients_swapped:
        name: Swapped the slope and the intercept
        line: X = b_xy + a_xy * Y
        say: The slope and the intercept have changed places; the slope multiplies $Y$.
        marks: 1 of 3

solution: |
  <<totals>>

  **(a)** The regression coefficient of $Y$ on $X$ is
  <<b_yx_from_deviations>>
  <<y_line>>

  **(b)** The regression coefficient of $X$ on $Y$ is
  <<b_xy_from_deviations>>
  <<x_line>>

  <<lines_cross>>

tests:
  - given: {x: [6, 2, 10, 4, 8], y: [9, 11, 5, 8, 7]}
    y_on_x:
      Y = 11.9 - 0.65X: correct
      Y = 15.8 - 1.3X: wrong_divisor
      Y = 4.1 - 0.65X: intercept_added
      Y = 11.2 - 0.65X: means_swapped
      X = 16.4 - 1.3Y: other_line
    x_on_y:
      X = 16.4 - 1.3Y: correct
      x = (238 - 20y)/13: rearranged
  - given: {x: [1, 2, 3, 4, 5], y: [2, 3, 5, 4, 6]}
    y_on_x:
      Y = 1.3 + 0.9X: correct
      Y = 1 + X: two_points
      Y = 0.9 + 1.3X: coefficients_swapped
    x_on_y:
      X = -0.6 + 0.9Y: correct
