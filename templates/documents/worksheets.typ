<% from "documents/blocks.typ" import blocks, person %>
<% include "documents/style.typ" %>
#set text(size: 11pt)
#show heading: set text(size: 18pt, fill: accent)
#show math.equation.where(block: false): box // a given equation stays on one line if it can

#let blank(width, written) = box(width: width, stroke: (bottom: 0.5pt + muted), outset: (bottom: 3pt), written)

#let code(url, rows) = link(url, {
  let unit = calc.max(19mm / rows.len(), 0.45mm)
  let runs = rows.enumerate().map(((y, row)) => row.map(((x, length)) => (
    curve.move((x * unit, y * unit)),
    ..((length, 0), (0, 1), (-length, 0)).map(((x, y)) => curve.line((x * unit, y * unit), relative: true)),
    curve.close(),
  )))
  box(width: rows.len() * unit, height: rows.len() * unit, curve(fill: black, ..runs.flatten()))
})

#let masthead(id, name, out-of, code) = {
  let details = {
    grid(columns: (1fr, auto), column-gutter: 1em, align: horizon,
      heading(outlined: false, << title >>),
      box(fill: tint, inset: (x: 8pt, y: 6pt), radius: 2pt)[#aside[Sheet] #strong(id)],
    )
    v(1.1em)
    [Name #blank(1fr, [#h(0.5em) #name]) #h(1.2em) Mark #blank(14mm, []) / #out-of]
  }
  if code == none { details } else {
    grid(columns: (1fr, auto), column-gutter: 7mm, details, align(center, stack(spacing: 2.5mm, code, aside[Check online])))
  }
  v(0.3em)
  line(length: 100%, stroke: 1.2pt + accent)
}

// A problem stays on one page unless it is longer than a page.
// Measuring is slow, so it is kept for one that may be.
#let problem(number, lines, body) = {
  let whole = grid(columns: (8mm, 1fr), text(fill: accent, strong(str(number))), body)
  if lines * 6mm < 220mm { return block(breakable: false, whole) }
  layout(room => block(breakable: measure(whole, width: room.width).height > room.height, whole))
}

#let task(letter, ask, marks, options, space, answer) = block(breakable: false, above: if letter in ("", "a") { 1em } else { 1.6em }, {
  grid(columns: (if letter == "" { 0mm } else { 7mm }, 1fr, if marks.len() > 9 { 30mm } else { 17mm }),
    if letter != "" [(#letter)],
    {
      ask
      if options != () {
        grid(columns: (6mm, 1fr), row-gutter: 0.7em, ..options.map(((mark, words)) => (strong(mark), words)).flatten())
      }
    },
    align(right, aside[\[#marks\]]),
  )
  block(height: space * 7mm, spacing: 0pt)
  if answer != none { block(width: 100%, above: 1.2em, align(right, answer)) }
})
<% for sheet in sheets %>

#set page(footer: footer[Sheet #<< sheet.id >>])
#counter(page).update(1)
#masthead(<< sheet.id >>, << person(sheet.name) >>, << sheet.out_of >>, <% if sheet.code %>code(<< sheet.code.url >>, (
<% for row in sheet.code.rows %>(<% for run in row %><< run >>, <% endfor %>), <% endfor %>
))<% else %>none<% endif %>)

<< instructions | markdown >>

#emph(<< sheet.accuracy >>)
<% for question in sheet.problems %>

#v(2em, weak: true)
#problem(<< question.number >>, << question.lines >>)[
<< blocks(question.blocks) >>
<% for task in question.tasks %>
#task(
  << task.letter >>,
  [<< task.ask | markdown >><% if task.accuracy %> #emph[(#<< task.accuracy >>)]<% endif %>],
  << task.marks >>,
  (<% for letter, text in task.options %>(<< letter >>, [<< text | inline >>]), <% endfor %>),
  << task.space >>,
<% if task.kind == "drawing" %>
  none,
<% else %>
  [#aside[Answer #<< task.label >>:] #h(0.5em) << task.prompt | inline >> #blank(<< task.width >>mm, [])],
<% endif %>
)
<% endfor %>
]
<% endfor %>
#pagebreak(weak: true<% if two_sided %>, to: "odd"<% endif %>)
<% endfor %>
