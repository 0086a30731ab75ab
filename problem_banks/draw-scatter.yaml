title: Plot the scatter diagram and draw the line
topic: scatter

data:
  kind: pairs
  n: 6..8
  strength: 0.7..0.99

levels:
  realistic:
    # Large means are thinned, since honest rounding then scatters the intercepts widely.
    _keep: 1..8
    require: ['_keep = 1 or mean_x < 40']

question: |
  <<story>>

  <<table>>

  <<grid>>

parts:
  points:
    ask: Plot the pairs on the grid.
    drawing: All <<n>> points, each within half a square.
    marks: 2
  line:
    ask: Find the regression line of $Y$ on $X$.
    line: Y - mean_y = b_yx * (X - mean_x)
    marks: 3
    space: 7
    hint: Find the means, then tabulate the deviations from them.
    mistakes:
      wrong_divisor:
        name: Divided by the other variable's sum of squares
        line: Y - mean_y = b_xy * (X - mean_x)
        say: For $Y$ on $X$, divide $S_{xy}$ by the sum of squared deviations of $X$, not of $Y$.
        marks: 1 of 3
      two_points:
        name: Joined two of the points
        when: x[n] != x[1] and (y[n] - y[1]) / (x[n] - x[1]) != b_yx
        line: Y - y[1] = (y[n] - y[1]) / (x[n] - x[1]) * (X - x[1])
        say: This line joins two of the points, but a regression line uses all of them.
  drawn:
    needs: [line]
    ask: Draw this line on the grid.
    drawing: >
      A ruled line through the means, $<<round((mean_x, mean_y), 2)>>$, and through
      $<<round((max(x), line(max(x))), 2)>>$.

solution: |
  **(a)** <<points>>

  **(b)** <<deviations_for_y_line>>
  <<b_yx_from_deviations>>
  <<y_line>>

  **(c)** <<drawn>>

  <<scatter_with_y_line>>

tests:
  - given: {x: [1, 2, 3, 4, 5], y: [2, 3, 5, 4, 6]}
    line: {Y = 1.3 + 0.9X: correct, Y = 1 + X: two_points}
