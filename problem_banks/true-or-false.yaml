title: True or false? Properties of regression
topic: meaning

data:
  kind: numbers

pieces:
  in_print: ''
  misprinted: Some textbooks print this statement as true, and they are mistaken.

cases:
  one_below_one:
    statement: If one regression coefficient is below 1, the other must be above 1.
    truth: False
    in_print: <<misprinted>>
    why: >
      Both can be 0.9, with $r = 0.9$. Only their product is limited: it cannot be above 1.
    nudge: Think about what limits the product of the coefficients.
  mean_at_least_r:
    statement: The mean of the two regression coefficients is always at least $r$.
    truth: False
    in_print: <<misprinted>>
    why: >
      With $-0.65$ and $-1.3$ the mean is $-0.975$, below $r \approx -0.92$. It holds for sizes:
      $|b_{yx} + b_{xy}|/2 \ge |r|$.
    nudge: Try two negative coefficients.
  zero_is_independent:
    statement: If $r = 0$, the two variables are independent.
    truth: False
    in_print: <<misprinted>>
    why: >
      For $X$ from $-2$ to $2$ and $Y = X^2$, $r = 0$ although $X$ fixes $Y$. Zero means no linear
      association.
    nudge: Think about points that lie on a curve.
  parallel:
    statement: Under perfect correlation the two regression lines may be parallel and apart.
    truth: False
    in_print: <<misprinted>>
    why: Both lines pass through the means, so if they have the same direction they coincide.
    nudge: Think about a point that both lines contain.
  both_slopes:
    statement: With $X$ across and $Y$ up, the line of $X$ on $Y$ has slope $b_{xy}$.
    truth: False
    in_print: <<misprinted>>
    why: >
      $b_{xy}$ is the change in $X$ for each unit of $Y$, so the slope on these axes is
      $1/b_{xy}$.
    nudge: Solve that line for $Y$.
  equal_sides:
    statement: The least-squares line always has equally many points on each side.
    truth: False
    in_print: <<misprinted>>
    why: >
      For $X = 1, 2, 3, 4, 5$ and $Y = 1, 2, 8, 4, 5$, one point is above the line and four are
      below. It is the residuals that balance.
    nudge: Imagine one point far above the rest.
  wrong_bracket:
    statement: The line of $X$ on $Y$ is $X - \bar{X} = b_{xy}(X - \bar{X})$.
    truth: False
    in_print: <<misprinted>>
    why: >
      The right-hand side needs the other variable: $X - \bar{X} = b_{xy}(Y - \bar{Y})$.
    nudge: Check which variables appear in the equation.
  x_random:
    statement: In the regression of $Y$ on $X$, $X$ is treated as random and $Y$ as fixed.
    truth: False
    in_print: <<misprinted>>
    why: >
      It is the other way round: $X$ is taken as given, and the errors are in $Y$.
    nudge: Think about which variable the residuals are measured in.
  cause:
    statement: A regression line that fits well shows that $X$ causes $Y$.
    truth: False
    in_print: <<misprinted>>
    why: >
      It shows association. The same data fit equally well, by $r^2$, with the variables
      exchanged.
    nudge: Think about whether a third variable could move both.
  parabolic:
    statement: Every non-linear trend is a parabola.
    truth: False
    in_print: <<misprinted>>
    why: $Y = 2^X$ is non-linear and is not a parabola.
    nudge: Think of other curves that you know.
  one_above_one:
    statement: >
      If one regression coefficient is above 1 in size, the other must be below 1 in size.
    truth: True
    why: Their product is $r^2$, which cannot be above 1.
    nudge: Think about what limits the product of the coefficients.
  same_sign:
    statement: The two regression coefficients never have opposite signs.
    truth: True
    why: Each is the covariance divided by a variance, so each has the sign of the covariance.
    nudge: Compare the numerators of the two formulas.
  through_means:
    statement: Both regression lines pass through $(\bar{X}, \bar{Y})$.
    truth: True
    why: >
      Putting the means into $Y - \bar{Y} = b_{yx}(X - \bar{X})$ makes both sides zero, and
      likewise for the other line.
    nudge: Put the means into each equation.
  zero_sum:
    statement: The residuals from the least-squares line $<<y_form>>$ always add to zero.
    truth: True
    why: This is the first normal equation. It holds for any line through the means.
    nudge: Look at the first normal equation.
  origin:
    statement: Adding the same number to every $X$ leaves both regression coefficients unchanged.
    truth: True
    why: The mean moves by that number too, so every deviation stays as it was.
    nudge: Think about what happens to the deviations from the mean.
  right_angles:
    statement: If $r = 0$, the two regression lines are at right angles.
    truth: True
    why: They are $Y = \bar{Y}$ and $X = \bar{X}$, one horizontal and one vertical.
    nudge: Write down each line with a coefficient of zero.
  coincide:
    statement: If $r = -1$, the two regression lines coincide.
    truth: True
    why: Every point lies on one falling line, which is the best line in both directions.
    nudge: Picture the scatter diagram.
  mean_in_size:
    statement: The mean of the two regression coefficients is at least as large in size as $r$.
    truth: True
    why: >
      The size of $r$ is the geometric mean of their sizes, which is never above the arithmetic
      mean.
    nudge: Compare an arithmetic mean with a geometric mean.
  same_scale:
    statement: >
      Multiplying every $X$ and every $Y$ by 10 leaves both regression coefficients unchanged.
    truth: True
    why: The covariance and both variances are all multiplied by 100, which cancels.
    nudge: Think about what happens to the top and the bottom of each formula.
  angle_units:
    statement: The angle between the regression lines can change when the units of $X$ change.
    truth: True
    why: >
      The slopes depend on the units although $r$ does not, so the angle alone does not measure
      correlation.
    nudge: Think about what stretching one axis does to a graph.

question: '"<<statement>>"'

parts:
  judgement:
    ask: Is this statement true or false?
    options: [True, False]
    choice: <<truth>>
    hint: <<nudge>>
    mistakes:
      believed:
        name: Believed a false statement
        choice: True
        say: <<nudge>>
      doubted:
        name: Doubted a true statement
        choice: False
        say: <<nudge>>

solution: |
  <<truth>>. <<why>> <<in_print>>

tests:
  - case: one_below_one
    judgement: {False: correct, True: believed}
  - case: one_above_one
    judgement: {True: correct, False: doubted}
