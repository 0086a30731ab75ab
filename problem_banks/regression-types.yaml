title: Types of regression
topic: meaning
stories: all

data:
  a: 2..40
  b: 2..9
  c: 2..9
  assume:
    a != 0 and b > 1 and c != 0: The numbers a and c must not be zero, and b must be above 1.

pieces:
  of_one: the <<x_name>> on the <<y_name>>, holding every other influence constant
  of_all: the <<x_name>> and every other important influence, all together, on the <<y_name>>

cases:
  simple_linear:
    model: Y = <<a>> + <<b>>X
    count: Simple
    shape: Linear
    study: <<of_all>>
    reach: Total
    why: There is one independent variable, and each unit of it changes $Y$ by the same amount.
  parabola:
    weight: 0.5
    model: Y = <<a>> + <<b>>X + <<c>>X^2
    count: Simple
    shape: Non-linear
    study: <<of_one>>
    reach: Partial
    why: There is one independent variable, although it appears twice, and the graph is a curve.
  exponential:
    weight: 0.5
    model: Y = <<a>> \times <<b>>^X
    count: Simple
    shape: Non-linear
    study: <<of_one>>
    reach: Partial
    why: There is one independent variable, and the graph is a curve, though not a parabola.
  multiple_linear:
    model: Y = <<a>> + <<b>>X_1 - <<c>>X_2
    count: Multiple
    shape: Linear
    study: <<of_one>>
    reach: Partial
    why: There are two independent variables, and each unit of either has a constant effect.
  multiple_curved:
    model: Y = <<a>> + <<b>>X_1^2 + <<c>>X_2
    count: Multiple
    shape: Non-linear
    study: <<of_all>>
    reach: Total
    why: There are two independent variables, and the effect of $X_1$ changes with its size.

question: A study fits the regression equation $<<model>>$.

parts:
  variables_used:
    ask: Is this simple or multiple regression?
    options: [Simple, Multiple]
    choice: <<count>>
    hint: Count the independent variables.
    mistakes:
      counted_terms:
        name: Counted terms instead of variables
        choice: Multiple
        say: Count the different independent variables, not the terms.
      missed_variable:
        name: Missed the second independent variable
        choice: Simple
        say: Letters with different subscripts are different variables.
  form:
    ask: Is the relationship linear or non-linear in the variables?
    options: [Linear, Non-linear]
    choice: <<shape>>
    hint: Does one more unit of a variable always change $Y$ by the same amount?
    mistakes:
      missed_curve:
        name: Called a curve linear
        choice: Linear
        say: Look for a power, or a variable in an exponent.
      imagined_curve:
        name: Called a linear equation non-linear
        choice: Non-linear
        say: Check whether any variable is raised to a power or stands in an exponent.
  scope:
    ask: Another study looks at the effect of <<study>>. What kind of regression is that?
    options: [Partial, Total]
    choice: <<reach>>
    hint: Are all the influences being studied at once?
    mistakes:
      total:
        name: Called a partial regression total
        choice: Total
        say: That name is for a study of all the important variables together.
      partial:
        name: Called a total regression partial
        choice: Partial
        say: That name is for a study in which some influences are held constant.

solution: |
  **(a)** <<variables_used>>. **(b)** <<form>>. <<why>>

  **(c)** <<scope>>. A total regression takes in all the important variables together; a partial
  one studies some of them while the rest are held constant.

tests:
  - given: {a: 3, b: 2, c: 5}
    case: parabola
    variables_used: {Simple: correct, Multiple: counted_terms}
    form: {Non-linear: correct}
    scope: {Partial: correct, Total: total}
