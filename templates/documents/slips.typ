<% from "documents/sheet.typ" import entry, start %>
<% include "documents/style.typ" %>
<% include "documents/boxes.typ" %>
<% include "documents/masthead.typ" %>
#set page(background: corner-codes)
#set text(size: 11pt)
#show heading: set text(size: 18pt, fill: accent)

// As many to a row as fit, in thirds of the page.
#let part(label, answer) = context {
  let third = (page.width - 38.1mm) / 3
  let thirds = calc.min(3, calc.ceil((measure(answer).width + 11mm) / third))
  box(width: thirds * third, height: 15mm, inset: (top: 2mm), area(label, grid(
    columns: (8mm, auto), block(height: 10mm, align(horizon, text(fill: accent, strong(label)))),
    block(height: 13mm, if measure(answer).height < 10mm { pad(top: (10mm - measure(answer).height) / 2, answer) } else { answer }),
  )))
}
<% for sheet in sheets %>

<< start(sheet, false) >>

#emph[Answer slip: copy each answer into its box. #<< sheet.accuracy >>]

#par(leading: 0mm)[<% for question in sheet.problems %><% for task in question.tasks %>#part(<< task.label >>, <% if task.kind == "drawing" %>aside[Draw on your worksheet.]<% else %><< entry(task) >><% endif %>)#h(0pt, weak: true)<% endfor %><% endfor %>]
#pagebreak(weak: true<% if two_sided %>, to: "odd"<% endif %>)
<% endfor %>
