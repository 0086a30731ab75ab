title: The meaning of the slope and the intercept
topic: meaning

data:
  kind: pairs
  n: 10..16
  neat: yes
  # Or a wrong option would be true as well.
  assume: [a_yx != abs(b_yx), a_yx != mean_y, a_yx != a_xy, b_yx != b_xy]
  require: [a_yx > 0, abs(b_yx) != 1]

cases:
  rising:
    when: b_yx > 0
    moves: higher
    opposite: lower
  falling:
    when: b_yx < 0
    moves: lower
    opposite: higher

question: >
  <<story>> $X$ is the <<x_name>> (<<x_unit>>) and $Y$ is the <<y_name>> (<<y_unit>>). The
  regression line is $<<y_on_x>>$.

parts:
  slope:
    ask: What does the slope tell you?
    choice: Where $X$ is 1 higher, the <<y_name>> is on average <<abs(b_yx)>> <<y_unit>> <<moves>>.
    hint: The slope is the number that multiplies $X$.
    mistakes:
      variables_swapped:
        name: Swapped the two variables
        choice: Where $Y$ is 1 higher, the <<x_name>> is on average <<abs(b_yx)>> <<x_unit>> <<moves>>.
        say: This line estimates $Y$ from $X$, not the other way round.
      cause:
        name: Read association as cause
        choice: Raising $X$ by 1 is certain to make the <<y_name>> <<abs(b_yx)>> <<y_unit>> <<moves>>.
        say: A regression line describes an average; it proves no cause and fixes no single case.
      direction:
        name: Misread the sign of the slope
        choice: Where $X$ is 1 higher, the <<y_name>> is on average <<abs(b_yx)>> <<y_unit>> <<opposite>>.
        say: Look again at the sign of the slope.
  intercept:
    ask: What is the number <<a_yx>> in the equation?
    choice: The line's estimate of the <<y_name>> when $X = 0$.
    hint: Try putting simple values of $X$ into the equation.
    mistakes:
      mean:
        name: Took the intercept for the mean
        choice: The mean of the <<y_name>> in the data.
        say: The line gives the mean of $Y$ when $X$ is at its own mean.
      other_axis:
        name: Took the intercept on the wrong axis
        choice: The line's estimate of the <<x_name>> when $Y = 0$.
        say: This line estimates $Y$ from $X$, not the other way round.
      change:
        name: Took the intercept for the slope
        choice: The average change in the <<y_name>> for each extra unit of $X$.
        say: That describes the number that multiplies $X$.

solution: |
  **(a)** <<slope>> The slope, $<<b_yx>>$, describes the trend in these data. It does not show
  that one variable causes the other.

  **(b)** <<intercept>> It has a practical meaning only if $X = 0$ makes sense and is near the
  data, in which $X$ runs from <<min(x)>> to <<max(x)>>.

tests:
  - given: {x: [6, 2, 10, 4, 8], y: [9, 11, 5, 8, 7]}
    slope:
      second variable is on average 0.65 units lower: correct
      certain: cause
    intercept: {when $X = 0$: correct, The mean: mean}
