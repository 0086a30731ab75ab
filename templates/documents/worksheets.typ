<% from "documents/blocks.typ" import blocks %>
<% from "documents/sheet.typ" import entry, start %>
<% include "documents/style.typ" %>
<% include "documents/boxes.typ" %>
<% include "documents/masthead.typ" %>
<% if not plain %>
#set page(background: corner-codes)
<% endif %>
#set text(size: << 10 if compact else 11 >>pt)
#show heading: set text(size: << 15 if compact else 18 >>pt, fill: accent)
#show math.equation.where(block: false): box // a given equation stays on one line if it can

// A problem stays on one page unless it is longer than a page.
// Measuring is slow, so it is kept for one that may be.
#let problem(number, lines, body) = {
  let whole = grid(columns: (8mm, 1fr), { spot("problem"); text(fill: accent, strong(str(number))) }, body)
  if lines * 6mm < 220mm { return block(breakable: false, whole) }
  layout(room => block(breakable: measure(whole, width: room.width).height > room.height, whole))
}

#let asking(ask, options) = {
  ask
  if options != () {
    grid(columns: (6mm, 1fr), row-gutter: 0.7em, ..options.map(((mark, words)) => (strong(mark), words)).flatten())
  }
}
#let lettered(letter, body) = grid(columns: (if letter == "" { 0mm } else { 7mm }, 1fr), if letter != "" [(#letter)], body)
<% if compact %>
#let task(label, letter, ask, marks, options, space, answer) = block(breakable: false, width: 100%, spacing: 2.5mm, area(label,
  grid(columns: (1fr, auto), column-gutter: 4mm, align: horizon,
    block(align(top, lettered(letter, asking([#ask #box(aside[\[#marks\]])], options)))), answer,
  )
))
<% else %>
#let task(label, letter, ask, marks, options, space, answer) = block(breakable: false, width: 100%, above: 1em, area(label, {
  grid(columns: (1fr, if marks.len() > 9 { 30mm } else { 17mm }), lettered(letter, asking(ask, options)), align(right, aside[\[#marks\]]))
  // Working fits beside a box, so the box takes the place of the last line.
  block(height: calc.max(0, space - << 0 if plain else 1 >>) * 7mm, spacing: 0pt)
  if answer != none {
    block(width: 100%, above: 3mm, grid(columns: (1fr, auto), column-gutter: 3mm, align: horizon + right, aside[Answer #label:], answer))
  }
}))
<% endif %>
<% for sheet in sheets %>

<< start(sheet, plain) >>
<< instructions | markdown >>

#emph[#<< sheet.accuracy >><% if not plain %> Put each answer in its box.<% endif %>]
<% for question in sheet.problems %>

#v(<< 1.2 if compact else 1.8 >>em, weak: true)
#problem(<< question.number >>, << question.lines >>)[
<< blocks(question.blocks) >>
<% for task in question.tasks %>
#task(
  << task.label >>,
  << task.letter >>,
  [<< task.ask | markdown >><% if task.accuracy %> #emph[(#<< task.accuracy >>)]<% endif %>],
  << task.marks >>,
  (<% for letter, text in task.options %>(<< letter >>, [<< text | inline >>]), <% endfor %>),
  << task.space >>,
<% if task.kind == "drawing" %>
  none,
<% elif plain %>
  block(inset: (y: 1.5mm))[<< task.prompt | inline >> #blank(<< task.width >>mm, [])],
<% else %>
  << entry(task) >>,
<% endif %>
)
<% endfor %>
]
<% endfor %>
#pagebreak(weak: true<% if two_sided %>, to: "odd"<% endif %>)
<% endfor %>
