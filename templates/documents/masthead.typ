// The head of a sheet or an answer slip.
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

#let masthead(id, name, roll, out-of, code) = {
  let details = {
    grid(columns: (1fr, auto), column-gutter: 1em, align: horizon,
      heading(outlined: false, << title >>),
      box(fill: tint, inset: (x: 8pt, y: 6pt), radius: 2pt)[#aside[Sheet] #strong(id)],
    )
    v(<< "0.2em" | safe if compact else "0.6em" | safe >>)
    block(width: 100%, inset: (top: 0.5em), area("name", [
      Name #blank(1fr, [#h(0.5em) #name]) #h(1.2em)
      #if roll != "" [No. #roll #h(1.2em)] else if name == none [No. #blank(18mm, []) #h(1.2em)]
      Mark #blank(14mm, []) / #out-of
    ]))
  }
  if code == none { details } else {
    grid(columns: (1fr, auto), column-gutter: 7mm, details, align(center, stack(spacing: 2.5mm, code, aside[Check online])))
  }
  v(0.3em)
  line(length: 100%, stroke: 1.2pt + accent)
}
