// The look that worksheets and solutions share.
#let ink = rgb("#1c2430")
#let muted = rgb("#566170")
#let faint = rgb("#b9c2cc")
#let tint = rgb("#eef3f8")
#let accent = rgb("#1b5a96")

#set document(title: << title >>, date: none)
#set page(paper: << "a4" if paper == "a4" else "us-letter" >>, margin: (x: 19mm, top: 17mm, bottom: 19mm))
#set text(font: "Libertinus Serif", fill: ink, lang: "en", number-width: "tabular")
#set par(leading: 0.55em, spacing: 0.8em)
#set table(stroke: none, inset: (x: 0.6em, y: 0.33em))

// A formula too long for the line wraps between its steps, as only one within a line can.
#show math.equation.where(block: true): it => align(center, block(spacing: 0.9em, {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  math.equation(math.display(it.body))
}))
#let sect = sym.inter // pandoc still writes the old name

#let aside(words) = text(size: 0.85em, fill: muted, words)
#let person(name, direction) = box(text(dir: direction, name))
#let footer(words) = context aside[#words #h(1fr) Page #counter(page).display()]

#let across(..rows) = block(breakable: false, width: 100%, spacing: 0.9em, align(center, {
  let count = rows.at(0).len() - 1
  table(
    columns: count + 1,
    inset: (x: 0.55em, y: 0.42em),
    align: (horizon + left, ..(horizon + right,) * count),
    fill: (tint, ..(none,) * count),
    table.hline(stroke: 0.8pt + ink),
    ..rows.pos().intersperse(table.hline(stroke: 0.4pt + faint)).flatten(),
    table.hline(stroke: 0.8pt + ink),
  )
}))

// A column's numbers share one cell, which Typst sets several times faster than a cell each.
#let down(headings, columns, totals) = {
  let gap = if totals == () { () } else { ([],) }
  let kept(cell) = if cell.ends-with("\u{2007}") { cell + "\u{2060}" } else { cell } // or the spaces that line up decimal points are trimmed
  let body = table(
    columns: gap.len() + headings.len(),
    align: horizon + right,
    inset: (x: 0.8em, y: 0.4em),
    table.header(
      table.hline(stroke: 0.8pt + ink),
      ..(gap + headings).map(table.cell.with(fill: tint, inset: (y: 0.45em))),
      table.hline(stroke: 0.4pt + ink),
    ),
    ..if columns.any(cells => cells.any(cell => cell == "" or cell.contains(" "))) { // words may wrap, so each needs its own cell
      range(columns.at(0).len()).map(row => gap + columns.map(cells => kept(cells.at(row)))).flatten()
    } else {
      (gap + columns.map(cells => cells.map(kept).join("\n"))).map(table.cell.with(align: top + right))
    },
    ..if totals != () { (table.hline(stroke: 0.4pt + ink), ..("Total", ..totals.map(kept)).map(strong)) },
    table.hline(stroke: 0.8pt + ink),
  )
  block(breakable: columns.any(cells => cells.len() > 12), width: 100%, spacing: 0.9em, align(center, body))
}

#let plot(svg, width, description) = block(
  width: 100%,
  spacing: 0.9em,
  align(center, image(bytes(svg), width: width * 1pt, alt: description)),
)
