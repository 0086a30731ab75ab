title: A regression line by the normal equations
topic: table

data:
  kind: pairs
  n: 5..6
  assume:
    sum_x != 0: The values of X add to zero, which leaves no equations to solve together.
  require: [sum_xx <= 6000 or is_large]

let:
  # A teacher's story on such a scale cannot have small sums.
  is_large: x_low > 40 or y_low > 60 or x_step * y_step != 1

levels:
  easy:
    require: [sum_xy <= 1500 or is_large]
  realistic:
    # Large means are thinned, since honest rounding then scatters the intercepts widely.
    _keep: 1..8
    require: ['_keep = 1 or mean_x < 40']

pieces:
  products:
    columns: {$X$: x, $Y$: y, $X^2$: x * x, $XY$: x * y}
    totals: yes

question: |
  <<story>>

  <<table>>

  The regression line $<<y_form>>$ is to be found from its normal equations.

parts:
  sum_xx:
    ask: Find $\sum X^2$.
    number: sum_xx
    space: 5
    hint: Square each value first, then add.
    mistakes:
      squared_total:
        name: Squared the total
        number: sum_x^2
        say: This is the square of the total; square each value before adding.
  sum_xy:
    ask: Find $\sum XY$.
    number: sum_xy
    space: 1
    hint: Multiply the two values of each pair, then add.
    mistakes:
      product_of_totals:
        name: Multiplied the totals
        number: sum_x * sum_y
        say: This is the product of the totals; multiply each pair before adding.
  slope:
    ask: Write down the normal equations and solve them for $<<slope_letter>>$.
    prompt: $<<slope_letter>> =$
    number: (n * sum_xy - sum_x * sum_y) / (n * sum_xx - sum_x^2)
    marks: 2
    space: 5
    hint: One equation is for $\sum Y$ and the other for $\sum XY$. Eliminate the intercept.
    mistakes:
      no_intercept:
        name: Left the intercept out of a normal equation
        number: sum_xy / sum_xx
        say: This leaves the intercept out of the second normal equation.
      other_line:
        name: Solved the equations for X on Y
        number: b_xy
        say: These are the normal equations for $X$ on $Y$; for $Y$ on $X$ use $\sum X^2$.
        marks: 0.5 of 2
      intercept_given:
        name: Gave the intercept for the slope
        number: a_yx
        say: This is the intercept; $<<slope_letter>>$ is the number that multiplies $X$.
        marks: 1 of 2
  line:
    ask: Give the regression line of $Y$ on $X$.
    line: Y = mean_y - slope * mean_x + slope * X
    also: [Y = (sum_xy - slope * sum_xx) / sum_x + slope * X]
    marks: 2
    space: 2
    hint: Put the slope back into the first normal equation.
    mistakes:
      n_left_out:
        name: Left n out of the first normal equation
        line: Y = sum_y - slope * sum_x + slope * X
        say: In the first normal equation the intercept is multiplied by $n$.
        marks: 1 of 2
      intercept_added:
        name: Added instead of subtracting for the intercept
        line: Y = mean_y + slope * mean_x + slope * X
        say: Check the sign when you move the slope's term across the first equation.
        marks: 1 of 2

solution: |
  <<products>>

  **(a), (b)** The totals give $\sum X^2 = <<sum_xx>>$ and $\sum XY = <<sum_xy>>$.

  **(c), (d)** <<y_normal_equations>>

  <<y_line_plotted>>

tests:
  - given: {x: [6, 2, 10, 4, 8], y: [9, 11, 5, 8, 7]}
    sum_xx: {220: correct, 900: squared_total}
    sum_xy: {214: correct, 1200: product_of_totals}
    slope: {-0.65: correct, -1.3: other_line}
    line: {Y = 11.9 - 0.65X: correct, Y = 59.5 - 0.65X: n_left_out}
