// The blank character sheet.

#import "text.typ": *

#let rule = 0.4pt + luma(55%)
#let column-gap = 5mm

#let writing-line(name) = block(
  spacing: 0pt,
  width: 100%,
  stroke: (bottom: rule),
  inset: (top: 8.5pt, bottom: 2pt),
  [#name~],
)

#let sheet-item(it) = if it.shape == "portrait" {
  block(above: 4pt, rect(width: 100%, height: 32mm, stroke: rule))
} else if it.shape == "boxes" {
  let boxes = text(size: 12pt, tracking: 0.5pt, it.detail.clusters().join(sym.zws))
  block(spacing: 0pt, inset: (top: 4.5pt, bottom: 1.5pt))[#it.label #boxes]
} else if it.shape == "number" {
  block(spacing: 0pt, grid(
    columns: (1fr, 12mm),
    column-gutter: 2pt,
    grid.cell(inset: (top: 6pt, bottom: 1.5pt))[#it.label #text(size: 6.8pt, fill: soft, it.detail)],
    grid.cell(stroke: (bottom: rule), align: center + bottom, inset: 1.5pt, it.value),
  ))
} else {
  if it.detail != "" {
    block(above: 4.5pt, below: 0pt)[#strong(it.label) #it.value #text(size: 7.5pt, it.detail)]
  }
  for at in range(it.lines) { writing-line(if at == 0 { it.label }) }
}

#let sheet-block(it) = block(breakable: it.items.len() > 30, width: 100%, above: 10pt, below: 0pt, {
  let title = text(size: 10pt, weight: "bold", fill: accent, it.title)
  block(width: 100%, sticky: true, below: 2pt, stroke: (bottom: 1pt + accent), inset: (bottom: 3pt), title)
  if it.note != "" { block(above: 4pt, below: 2pt, text(size: 7.5pt, it.note)) }
  let items = it.items.map(item => sheet-item(item + if item.label == it.title and item.lines > 0 { (label: "") }))
  if it.is_wide and it.items.all(item => item.shape in ("number", "boxes")) {
    block(above: 0pt, grid(columns: (1fr,) * 4, align: bottom, column-gutter: column-gap, ..items))
  } else { items.join() }
})

// Splits the blocks, in order, among three columns so that the tallest is as short as it can be.
#let three-columns(blocks, width) = {
  let heights = blocks.map(each => measure(each, width: (width - 2 * column-gap) / 3).height + 10pt)
  let count = blocks.len()
  let parts(items, (a, b)) = (items.slice(0, a), items.slice(a, b), items.slice(b))
  let tallest(split) = calc.max(..parts(heights, split).map(part => part.sum(default: 0pt)))
  let splits = range(count + 1).map(a => range(a, count + 1).map(b => (a, b))).join()
  let best = splits.rev().sorted(key: tallest).first()
  let columns = parts(blocks, best).map(part => part.join())
  block(below: 0pt, grid(columns: (1fr,) * 3, column-gutter: column-gap, ..columns))
}

#let sheet-head(it) = block(below: 12pt, grid(
  columns: (1fr, 60mm),
  column-gutter: 8mm,
  align: (bottom, bottom + right),
  block(width: 100%, stroke: (bottom: 0.6pt), inset: (bottom: 3pt), text(size: 12pt, weight: "bold")[Name]),
  small-capitals(it.game)
    + block(above: 5pt, {
      anchor(it.to)
      [#heading(level: 1, text(size: 18pt, fill: accent)[Character sheet])<chapter>]
    }),
))

// With `spans`, the wide blocks stand under the columns. Without it they go in them.
#let sheet-body(it, width, spans) = {
  let blocks = it.blocks.map(each => each + (is_wide: spans and each.is_wide))
  sheet-head(it)
  three-columns(blocks.filter(each => not each.is_wide).map(sheet-block), width)
  blocks.filter(each => each.is_wide).map(sheet-block).join()
}

// One page is easier to copy, so a sheet that is too long gives up its wide blocks, or shrinks.
#let draw-sheet(it) = page(margin: (x: 14mm, top: 14mm, bottom: 16mm), header: none, {
  set text(size: 8.5pt)
  set par(leading: 0.4em)
  let (width, room) = (page-width - 28mm, page-height - 30mm)
  let options = ((1, true), (0.95, true), (1, false), (0.95, false), (0.9, false), (0.85, false))
  context {
    let height((ratio, spans)) = ratio * measure(sheet-body(it, width / ratio, spans), width: width / ratio).height
    let fitting = options.find(each => height(each) <= room)
    let (ratio, spans) = if fitting == none { options.first() } else { fitting }
    let body = sheet-body(it, width / ratio, spans)
    if ratio == 1 { body } else { scale(ratio * 100%, reflow: true, block(width: width / ratio, body)) }
    if fitting == options.first() {
      // What is left of the page is ruled for notes.
      let line = writing-line(none)
      for _ in range(int(calc.max(0pt, room - 2pt - height(fitting)) / measure(line, width: width).height)) { line }
    }
  }
})
