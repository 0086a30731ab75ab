title: A missing observation from the regression line
topic: table

data:
  kind: pairs
  n: 5..7
  neat: yes
  place: 1..n

let:
  others: sum_y - y[place]

pieces:
  torn_table:
    rows:
      <<x_heading>>, $X$: x
      <<y_heading>>, $Y$: hidden(y, place)

question: |
  <<story>> One value has since been lost.

  <<torn_table>>

  The regression line of $Y$ on $X$, found from the full data, is $<<y_on_x>>$.

parts:
  mean_y:
    ask: Find the mean of all the values of $Y$.
    prompt: $\bar{Y} =$
    number: y_on_x(mean_x)
    marks: 2
    hint: Which point does every regression line pass through?
    mistakes:
      known_values_only:
        name: Averaged only the known values
        number: others / (n - 1)
        say: This leaves out the lost value; use the line and the mean of $X$.
  missing:
    ask: Find the lost value.
    number: n * mean_y - others
    marks: 2
    hint: The mean tells you the total.
    mistakes:
      fitted_value:
        name: Gave the fitted value for the observation
        number: y_on_x(x[place])
        say: This is the line's estimate, but the observation need not lie on the line.

solution: |
  **(a)** The line passes through the means, and $\bar{X} = <<working(sum_x / n)>>$. So
  $$\bar{Y} = <<working(y_on_x(mean_x))>>$$

  **(b)** The values of $Y$ total $n\bar{Y}$, and those that remain total <<others>>. The lost
  value is
  $$<<working(n * mean_y - others)>>$$

  <<y_line_plotted>>

tests:
  - given: {x: [1, 2, 3, 4, 5], y: [2, 3, 5, 4, 6], place: 4}
    mean_y: {4: correct}
    missing: {4: correct, 4.9: fitted_value}
