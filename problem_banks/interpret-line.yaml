title: The meaning of the slope and the intercept
topic: meaning

data:
  kind: pairs
  n: 10..16
  neat: yes
  wording: 1..3
  # Or a wrong option would be true as well.
  assume:
    a_yx != abs(b_yx) and a_yx != mean_y and a_yx != a_xy and b_yx != b_xy: Two numbers that
      the options tell apart, such as the slope and the intercept, are equal.
  require: [0 < a_yx <= y_high, abs(b_yx) != 1]

let:
  size: abs(b_yx)

# Right and wrong options share a pattern, so that only their meaning tells them apart.
pieces:
  y_per_x:
    - when: wording = 1
      text: Where $X$ is 1 higher, the <<y_name>> is on average <<size>> <<y_unit>> <<moves>>.
    - when: wording = 2
      text: >
        The line predicts a <<move>> of <<size>> <<y_unit>> in the <<y_name>> for each extra unit of $X$.
    - text: >
        The <<y_name>> tends to be <<size>> <<y_unit>> <<moves>> for every increase of 1 in $X$.
  y_against_x:
    - when: wording = 1
      text: Where $X$ is 1 higher, the <<y_name>> is on average <<size>> <<y_unit>> <<opposite>>.
    - when: wording = 2
      text: >
        The line predicts a <<opposite_move>> of <<size>> <<y_unit>> in the <<y_name>> for each extra unit of $X$.
    - text: >
        The <<y_name>> tends to be <<size>> <<y_unit>> <<opposite>> for every increase of 1 in $X$.
  x_per_y:
    - when: wording = 1
      text: Where $Y$ is 1 higher, the <<x_name>> is on average <<size>> <<x_unit>> <<moves>>.
    - when: wording = 2
      text: >
        The line predicts a <<move>> of <<size>> <<x_unit>> in the <<x_name>> for each extra unit of $Y$.
    - text: >
        The <<x_name>> tends to be <<size>> <<x_unit>> <<moves>> for every increase of 1 in $Y$.
  x_against_y:
    - when: wording = 1
      text: Where $Y$ is 1 higher, the <<x_name>> is on average <<size>> <<x_unit>> <<opposite>>.
    - when: wording = 2
      text: >
        The line predicts a <<opposite_move>> of <<size>> <<x_unit>> in the <<x_name>> for each extra unit of $Y$.
    - text: >
        The <<x_name>> tends to be <<size>> <<x_unit>> <<opposite>> for every increase of 1 in $Y$.
  caused:
    - when: wording = 1
      text: Raising $X$ by 1 is certain to make the <<y_name>> <<size>> <<y_unit>> <<moves>>.
    - when: wording = 2
      text: >
        Each extra unit of $X$ causes a <<move>> of exactly <<size>> <<y_unit>> in the <<y_name>>.
    - text: The <<y_name>> must be <<size>> <<y_unit>> <<moves>> after every increase of 1 in $X$.
  y_at_zero:
    - when: wording = 1
      text: The line's estimate of the <<y_name>> when $X = 0$.
    - when: wording = 2
      text: What the line predicts for the <<y_name>> at $X = 0$.
    - text: The <<y_name>> that goes with $X = 0$, if the trend holds there.
  x_at_zero:
    - when: wording = 1
      text: The line's estimate of the <<x_name>> when $Y = 0$.
    - when: wording = 2
      text: What the line predicts for the <<x_name>> at $Y = 0$.
    - text: The <<x_name>> that goes with $Y = 0$, if the trend holds there.

cases:
  rising:
    trend: rising
    when: b_yx > 0
    moves: higher
    opposite: lower
    move: rise
    opposite_move: fall
  falling:
    trend: falling
    when: b_yx < 0
    moves: lower
    opposite: higher
    move: fall
    opposite_move: rise

question: >
  <<story>> <<variables>> The regression line is $<<y_on_x>>$.

parts:
  slope:
    ask: What does the slope tell you?
    choice: <<y_per_x>>
    hint: The slope is the number that multiplies $X$.
    mistakes:
      variables_swapped:
        name: Swapped the two variables
        choice: <<x_per_y>>
        say: This line estimates $Y$ from $X$, not the other way round.
      cause:
        name: Read association as cause
        choice: <<caused>>
        say: A regression line describes an average; it proves no cause and fixes no single case.
      direction:
        name: Misread the sign of the slope
        choice: <<y_against_x>>
        say: Look again at the sign of the slope.
      swapped_and_reversed:
        name: Swapped the variables and misread the sign
        choice: <<x_against_y>>
        say: This line estimates $Y$ from $X$. Look again at the sign of its slope, too.
  intercept:
    ask: What is the number <<a_yx>> in the equation?
    choice: <<y_at_zero>>
    hint: Try putting simple values of $X$ into the equation.
    mistakes:
      mean:
        name: Took the intercept for the mean
        choice: The mean of the <<y_name>> in the data.
        say: The line gives the mean of $Y$ when $X$ is at its own mean.
      other_axis:
        name: Took the intercept on the wrong axis
        choice: <<x_at_zero>>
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
  - given: {x: [6, 2, 10, 4, 8], y: [9, 11, 5, 8, 7], wording: 1}
    slope:
      second variable is on average 0.65 units lower: correct
      certain: cause
    intercept: {when $X = 0$: correct, The mean: mean}
