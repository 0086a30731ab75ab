title: The means from a picture of the two lines
topic: scatter

stories:
  quizzes:
    text: A group of <<n>> students sit two short quizzes.
    x: {name: first quiz, unit: marks, range: 1..12}
    y: {name: second quiz, unit: marks, range: 1..12}
    trend: rising
  evenings:
    text: A survey asks <<n>> students how they spent their evenings last week.
    x: {name: television time, unit: hours, range: 1..14}
    y: {name: reading time, unit: hours, range: 1..14}
    trend: falling

data:
  kind: pairs
  n: 6..8
  neat: yes
  strength: 0.4..0.8
  assume:
    neat([mean_x, mean_y], 0) and neat(x, 0) and neat(y, 0): >
      The values and their means must be whole numbers, so that the means can be read off the grid.
    max(x) - min(x) <= 10 and max(y) - min(y) <= 10: >
      Neither variable may spread over more than 10, so that the means can be read off the grid.
    0 < abs(r) < 0.95: The size of r must be above 0 and below 0.95, to tell the lines apart.

levels:
  hard: {n: 8}
  realistic: {n: 8}

pieces:
  unlabelled:
    plot:
      lines: {Line 1: y_on_x, Line 2: x_on_y}
  relabelled:
    plot:
      lines: {Line 1: x_on_y, Line 2: y_on_x}

cases:
  y_on_x_first:
    picture: <<unlabelled>>
    right: Line 1
    wrong: Line 2
  y_on_x_second:
    picture: <<relabelled>>
    right: Line 2
    wrong: Line 1

question: |
  <<story>> The diagram shows the data, with $X$ across and $Y$ up, and both regression lines.

  <<picture>>

parts:
  means:
    ask: Read off the means, as a point $(\bar{X}, \bar{Y})$.
    point: (mean_x, mean_y)
    places: 0
    marks: 2
    space: 0
    hint: Which point lies on both regression lines?
    mistakes:
      swapped:
        name: Swapped the two means
        point: (mean_y, mean_x)
        say: Give the value across first, then the value up.
        marks: 1 of 2
  which:
    ask: Which is the regression line of $Y$ on $X$?
    options: [Line 1, Line 2]
    choice: <<right>>
    hint: One line keeps the vertical gaps small, and the other the horizontal gaps.
    mistakes:
      other_line:
        name: Picked the line of X on Y
        choice: <<wrong>>
        say: The line of $Y$ on $X$ keeps the vertical gaps from the points small.

solution: |
  **(a)** Both lines pass through the means, so these are where the lines cross: $<<means>>$.

  **(b)** <<which>>. The line of $Y$ on $X$ is always the flatter of the two, because it has slope
  $r <<sd_letter>>_y / <<sd_letter>>_x$ and the other has slope $<<sd_letter>>_y / (r <<sd_letter>>_x)$.

  <<scatter_with_lines>>

tests:
  - given: {x: [6, 2, 10, 4, 8], y: [9, 11, 5, 8, 7]}
    case: y_on_x_second
    means:
      (6, 8): correct
      (8, 6): swapped
    which: {Line 2: correct, Line 1: other_line}
