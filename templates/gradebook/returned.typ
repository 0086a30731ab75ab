<% from "documents/blocks.typ" import blocks, person %>
<% include "documents/style.typ" %>
<% set words = {"correct": "Correct", "partial": "Partly right", "incorrect": "Not right", "blank": "No answer", "everyone": "Given to everyone", "dropped": "Not counted", "pending": "Still to be marked"} %>
<% macro note(answer) %>
<% set part, result, status = answer.part, answer.result, answer.status %>
note(<< status >>, << part.label >>, << words[status] >>, << "" if status in ("pending", "dropped") else marks(answer.marks) ~ " / " ~ marks(answer.out_of) >>, (
<% if status in ("partial", "incorrect") and result and result.read_as %>
  [#aside[Read as] #<< result.read_as[:200] | replace("-", "−") >>],
<% elif answer.typed and not answer.ink and not part.by_hand and not student.attempt.pages %>
  [#aside[You wrote] #<< answer.typed[:200] >>],
<% endif %>
<% if status in ("partial", "incorrect", "blank") and not part.by_hand %>
  [#aside[Answer] #<< part.shown_answer | replace("sqrt", "√") >>],
<% endif %>
<% if status in ("correct", "partial", "incorrect") and result and not answer.by_teacher and result.rule not in ("exact", "rounded", "wrong") %>
  [<< result.say | inline >>],
<% endif %>
<% if answer.comment %>
  emph(<< answer.comment >>),
<% endif %>
))<% endmacro %>
#set text(size: 9pt)
#let tones = (correct: rgb("#1d6b3c"), everyone: rgb("#1d6b3c"), partial: rgb("#8a5a00"), incorrect: rgb("#a8261c"), pending: accent)
#let note(status, label, words, marks, lines) = {
  let tone = tones.at(status, default: muted)
  block(width: 100%, inset: (left: 5pt, y: 2pt), spacing: 0pt, stroke: (left: 1.5pt + tone), {
    set par(leading: 0.4em, spacing: 0.45em)
    text(fill: tone)[*#label* #h(0.3em) #words #h(1fr) *#marks*]
    for line in lines { parbreak(); line }
  })
}
#let who = [<% if student.name %>#<< person(student.name) >><% if roll %> (#<< roll >>)<% endif %> · <% endif %>Sheet #<< student.sheet >>]
#let banner = block(width: 100%, below: 4mm, inset: (bottom: 5pt), stroke: (bottom: 1.2pt + accent), grid(
  columns: (1fr, auto), column-gutter: 1em, align: bottom,
  [#text(size: 13pt, fill: accent, strong(<< title >>)) \ #who],
  [#text(size: 18pt, strong(<< marks(student.marks) >>)) out of #<< marks(student.out_of) >><% if student.pending %> so far<% endif %>],
))

// Each note stands level with its answer, or as near as those above it allow.
#let scanned(file, size, notes) = context {
  let side = 50mm
  let width = calc.min(page.width - side - 23mm, (page.height - 50mm) * size.at(0) / size.at(1))
  let heights = notes.map(((_, note)) => measure(block(width: side, note)).height + 1.5mm)
  let room = calc.max(width * size.at(1) / size.at(0), calc.min(heights.sum(default: 0mm), page.height - 50mm))
  let (y, column) = (0mm, [])
  for (n, (level, note)) in notes.enumerate() {
    y = calc.max(y, calc.min(level * width / size.at(0), room - heights.slice(n).sum()))
    column += place(dy: y, block(width: side, note))
    y += heights.at(n)
  }
  block(height: room, width: 100%, breakable: false, {
    place(rect(inset: 0.4pt, stroke: 0.4pt + faint, image(file, width: width, alt: "Your page")))
    place(dx: width + 3mm, scale(calc.min(1, room / calc.max(y, 1mm)) * 100%, origin: top + left, box(width: side, column)))
  })
}

#set page(margin: (x: 10mm, top: 11mm, bottom: 15mm), footer: footer(who))
#banner
<% for page in pages %>
#scanned(<< "/" ~ page.picture >>, (<< page.size[0] >>, << page.size[1] >>), (
<% for answer in student.answers if answer.ink and answer.ink.page == page.picture %>
  (<< answer.ink.top >>, << note(answer) >>),
<% endfor %>
))
<% endfor %>
<% set shown = pages | map(attribute="picture") | list %>
#grid(columns: (1fr, 1fr), gutter: 2.5mm, column-gutter: 6mm,
<% for answer in student.answers if not (answer.ink and answer.ink.page in shown) %>
  grid.cell(breakable: false, << note(answer) >>),
<% endfor %>
)
<% if missed %>
#set text(size: 8pt)
#show image: it => scale(65%, reflow: true, it)
#show table: it => layout(room => {
  let (width, height) = measure(it)
  if width <= room.width { it } else { scale(calc.min(room.width / width, 240mm / height) * 100%, reflow: true, box(width: width, it)) }
})
#block(sticky: true, above: 5mm, text(size: 12pt, fill: accent, strong[Working for what you missed]))
#show: columns.with(2, gutter: 7mm)
<% for marked in missed %>
#block(sticky: true, above: 1.3em, text(size: 1.1em, strong[#text(fill: accent, str(<< marked.problem.number >>)) #h(0.4em) #<< marked.problem.title >>]))
<% if not pages %>
#block(width: 100%, inset: (left: 8pt, y: 2pt), stroke: (left: 1.5pt + faint))[
<< blocks(marked.problem.question) >>
<% for part in marked.problem.parts %>
#strong(<< part.label >>) << part.ask | markdown >>
<% for letter, text in part.choices.items() if part.options %>
#h(0.8em) #strong(<< letter >>)~<< text | inline >>
<% endfor %>

<% endfor %>
]
<% endif %>

<< blocks(marked.problem.solution) >>
<% endfor %>
<% endif %>
