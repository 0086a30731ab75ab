title: Correlation against regression
topic: meaning
stories: all

data:
  n: 10..40

cases:
  estimates:
    statement: It gives an equation for estimating the <<y_name>> from the <<x_name>>.
    right: Regression only
    why: Regression gives a line to estimate from. Correlation gives just one number.
  symmetric:
    statement: Its coefficient stays the same when the two variables change places.
    right: Correlation only
    why: $r$ is the same both ways, but $b_{yx}$ and $b_{xy}$ usually differ.
  no_units:
    statement: Its coefficient has no units.
    right: Correlation only
    why: >
      $r$ is a pure number. A regression coefficient is in units of one variable per unit of the
      other.
  bounded:
    statement: Its coefficient always lies between $-1$ and $1$.
    right: Correlation only
    why: $r$ cannot leave this range, but a regression coefficient can be any size.
  roles:
    statement: It treats one variable as dependent and the other as independent.
    right: Regression only
    why: Regression estimates one variable from the other. Correlation treats the two alike.
  origin:
    statement: Its coefficient is unchanged when 10 is added to every value of the <<x_name>>.
    right: Both
    why: Both are built from deviations from the means, which a change of origin leaves alone.
  direction:
    statement: >
      The sign of its coefficient shows whether the <<y_name>> tends to rise or fall as the
      <<x_name>> rises.
    right: Both
    why: $r$ and both regression coefficients take the sign of the covariance.
  cause:
    statement: It can prove that a change in the <<x_name>> causes a change in the <<y_name>>.
    right: Neither
    why: >
      Both describe association, which a third variable or mere chance can produce. Some textbooks
      say that regression shows cause, and they are mistaken.
  curves:
    statement: A coefficient of zero shows that the two variables are unrelated in any way.
    right: Neither
    why: Zero rules out only a linear trend. Points on a symmetric curve can give zero for both.

question: |
  <<story>> The data are studied by linear correlation and by linear regression.

  "<<statement>>"

parts:
  which:
    ask: Of which method is this true?
    options: [Correlation only, Regression only, Both, Neither]
    choice: <<right>>
    hint: Test the statement on $r$, and then on the regression line and its slope.
    mistakes:
      methods_alike:
        name: Took it to be true of both methods
        choice: Both
        say: Test the statement on each method separately, with an example.
      given_to_regression:
        name: Took it to be true of regression only
        choice: Regression only
        say: Think about what a regression line can and cannot tell you, and then about $r$.
      given_to_correlation:
        name: Took it to be true of correlation only
        choice: Correlation only
        say: Think about what $r$ can and cannot tell you, and then about a regression line.

solution: |
  <<which>>. <<why>>

tests:
  - given: {n: 12}
    case: cause
    which: {Neither: correct, Regression only: given_to_regression}
  - given: {n: 12}
    case: symmetric
    which: {Correlation only: correct, Both: methods_alike}
