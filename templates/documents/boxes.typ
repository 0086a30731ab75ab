// Answer boxes and corner codes, by which exgen reads a scanned page.
// A layout can be scanned if it includes this file, starts each sheet with `scannable(id)`, and
// puts each part in `area(label, ...)` with its `entry(...)`. Keep print 2 mm clear of the boxes.
#let spot(..what) = [#metadata(what.pos()) <spot>]
#let spots(..what) = { place(top + left, spot(..what)); place(bottom + right, spot(..what)) }
#let area(label, body) = { spots("area", label); body }

#let corner-codes = context {
  let (side, edge) = (10.5mm, 7mm)
  let (far, low) = (page.width - edge - side, page.height - edge - side)
  let corners = ((edge, edge), (far, edge), (far, low), (edge, low))
  spot("page", (page.width.pt(), page.height.pt()), corners.map(((x, y)) => (x, y, x + side, y + side).map(length.pt)))
  let drawn = query(<corner-codes>).at(0, default: (value: ())).value.at(here().page() - 1, default: ())
  for ((x, y), svg) in corners.zip(drawn) { place(top + left, dx: x, dy: y, image(bytes(svg), width: side)) }
}
#let scannable(sheet) = spot("sheet", sheet)

#let frame(label, field, width, height) = box(width: width, height: height, stroke: 0.75pt + rgb("#566170"), spots("box", label, field))

// `boxes` and `ticks` are pairs: a field, and what is printed before its box or after its tick.
#let entry(label, ticks, boxes, after, caption, height: 10mm, width: 32mm) = {
  let cells = ticks.map(((field, words)) => (frame(label, field, 5mm, 5mm), [#words#h(if boxes == () { 3mm } else { 0mm })])).flatten()
  for (field, before) in boxes {
    if before != [] { cells.push(before) }
    let note = if field == boxes.last().first() and caption != "" {
      place(bottom + center, dy: 3.1mm, text(size: 6.5pt, fill: rgb("#566170"), caption))
    }
    cells.push(box({ frame(label, field, width, height); note }))
  }
  if after != [] { cells.push(after) }
  box(inset: (bottom: if caption == "" { 0mm } else { 2.5mm }), stack(dir: ltr, spacing: 2.5mm, ..cells.map(
    cell => box(height: if boxes == () { 7mm } else { height }, align(horizon, cell))
  )))
}
