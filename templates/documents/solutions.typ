<% from "documents/blocks.typ" import blocks, person %>
<% include "documents/style.typ" %>
#set text(size: 9.5pt)
#show heading: set text(fill: accent)

#let banner(words, side) = block(width: 100%, below: 1.2em, inset: (bottom: 6pt), stroke: (bottom: 1.2pt + accent),
  grid(columns: (1fr, auto), column-gutter: 1em, align: bottom, heading(words), side),
)
#let problem(number, title) = block(sticky: true, above: 1.6em, text(size: 1.1em, weight: "bold")[
  #box(width: 6mm, text(fill: accent, str(number)))#title
])
#let asked(lines, body) = block(
  breakable: lines > 45, sticky: true, width: 100%, below: 1em, inset: (left: 8pt, y: 2pt), stroke: (left: 1.5pt + faint), body,
)
#let answer(label, words) = [#aside(label)~~#words]
<% if answers %>

#set page(footer: footer(<< title >>))
#banner(<< title >>, strong[Answers])
#aside(<< marks >>)

#text(size: 0.92em, table(
  columns: (<< 30 if answers | selectattr("name") | first is defined else 18 >>mm, <% for width in widths %><< width >>fr, <% endfor %>),
  inset: (x: 3pt, y: 3.6pt),
<% for sheet in answers %>
  table.hline(stroke: 0.4pt + faint),
  table.cell(rowspan: << sheet.rows | length >>, fill: tint, breakable: << sheet.rows | length >> > 20)[#strong(<< sheet.id >>)<% if sheet.name %> \ #<< person(sheet.name) >><% endif %><% if sheet.roll %> #box(aside[No. #<< sheet.roll >>])<% endif %>],
<% for row in sheet.rows %>
  <%+ for label, text in row %>answer(<< label >>, << text >>), <% endfor %>

<% endfor %>
<% endfor %>
  table.hline(stroke: 0.4pt + faint),
))
<% endif %>
<% for sheet in sheets %>

<% if sheet.id %>
#set page(footer: footer[Solutions to sheet #<< sheet.id >>])
#counter(page).update(1)
#banner([Solutions to sheet #<< sheet.id >>], << person(sheet.name) >>)
<% else %>
#banner(<< title >>, [])
<% endif %>
<% for problem in sheet.problems %>
<% if sheet.id %>
#problem(<< problem.question.number >>, << problem.title >>)
<% endif %>
#asked(<< problem.question.lines >>)[
<< blocks(problem.question.blocks) >>
<% for task in problem.question.tasks %>
<% if task.letter %>(#<< task.letter >>) <% endif %><< task.ask | markdown >>
<% for letter, text in task.options %>
#h(0.8em) #strong(<< letter >>)~<< text | inline >>
<% endfor %>
#h(1fr) #box(aside[\[#<< task.marks >>\]])

<% endfor %>
]

<< blocks(problem.blocks) >>
<% endfor %>
<% endfor %>
