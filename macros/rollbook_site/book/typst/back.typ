// The index and the blank character sheet.

#import "blocks.typ": *

// An entry that the rules use on more pages than this is listed with its own page alone.
#let most-uses = 6

#let index-line(it) = context {
  let own = page-of(it.to)
  let number(place) = link(place, str(place.page()))
  let line(indent, body) = block(spacing: 0.5em, inset: (left: indent), par(hanging-indent: 1.6em - indent, body))
  if it.see != "" { return line(0em)[#it.name, _see_ #it.see, #page-number(it.to)] }
  let uses = query(label("use of " + it.to)).map(use => use.location()).filter(place => place.page() != own)
  let uses = uses.dedup(key: place => place.page())
  let numbers = (strong(page-number(it.to)), ..if uses.len() <= most-uses { uses.map(number) })
  line(0em)[#it.name#if it.kind != "" [ (#it.kind)], #numbers.join[, ]]
  for section in it.sections { line(0.8em)[#section.name, #page-number(section.to)] }
}

#let draw-index(groups, address) = {
  draw-opening((title: "Index", number: "", anchors: (address,), body: ("A bold number is the page of the entry itself.",)))
  let list = {
    set text(size: 8.4pt)
    set par(leading: 0.4em)
    for group in groups {
      block(sticky: true, above: 1.3em, below: 0.6em, text(size: 12pt, weight: "bold", fill: accent, group.letter))
      group.lines.map(index-line).join()
    }
  }
  context even-columns(list, 4, page-height - margin.bottom - here().position().y - 20pt)
}

#let sheet-item(it) = {
  let rule = 0.4pt + luma(55%)
  if it.shape == "portrait" {
    rect(width: 100%, height: 32mm, stroke: rule)
  } else if it.shape == "number" {
    block(spacing: 0pt, grid(
      columns: (1fr, 12mm),
      column-gutter: 2pt,
      grid.cell(inset: (top: 5.6pt, bottom: 1.5pt))[#it.label #text(size: 6.8pt, fill: soft, it.detail)],
      grid.cell(stroke: (bottom: rule), align: center + bottom, inset: 1.5pt, it.value),
    ))
  } else {
    if it.detail != "" { block(above: 4.5pt, below: 0pt)[#strong(it.label) #it.value #text(size: 7.5pt, it.detail)] }
    for at in range(it.lines) {
      block(spacing: 0pt, width: 100%, stroke: (bottom: rule), inset: (top: 7.5pt, bottom: 2pt), if at == 0 [#it.label~] else [~])
    }
  }
}

#let sheet-block(it) = block(breakable: it.items.len() > 30, width: 100%, above: 0pt, below: 10pt, {
  block(width: 100%, sticky: true, below: 2pt, stroke: (bottom: 1pt + accent), inset: (bottom: 3pt), text(size: 10pt, weight: "bold", fill: accent, it.title))
  if it.note != "" { block(above: 4pt, below: 2pt, text(size: 7.5pt, it.note)) }
  if it.is_wide and it.items.all(item => item.shape == "number") {
    grid(columns: (1fr,) * 4, column-gutter: 5mm, ..it.items.map(sheet-item))
  } else { it.items.map(sheet-item).join() }
})

// Splits the blocks, in order, among three columns so that the tallest is as short as it can be.
#let three-columns(blocks, width) = {
  let heights = blocks.map(each => measure(each, width: width).height + 10pt)
  let count = blocks.len()
  let tallest((a, b)) = calc.max(..((0, a), (a, b), (b, count)).map(((from, to)) => heights.slice(from, to).sum(default: 0pt)))
  let splits = range(count + 1).map(a => range(a, count + 1).map(b => (a, b))).join()
  let (a, b) = splits.rev().sorted(key: tallest).first()
  grid(columns: (1fr,) * 3, column-gutter: 5mm, ..(blocks.slice(0, a), blocks.slice(a, b), blocks.slice(b)).map(each => each.join()))
}

#let draw-sheet(it) = page(margin: (x: 14mm, top: 14mm, bottom: 16mm), header: none, {
  set text(size: 8.5pt)
  set par(leading: 0.4em)
  let width = page-width - 28mm
  let room = page-height - 30mm
  let drawn(width, spans) = {
    block(below: 12pt, grid(
      columns: (1fr, auto),
      column-gutter: 8mm,
      align: bottom,
      block(width: 100%, stroke: (bottom: 0.6pt), inset: (bottom: 3pt), text(size: 12pt, weight: "bold", [Name])),
      align(right, block(width: 60mm, small-capitals(it.game) + block(above: 5pt, {
        anchor(it.to)
        [#heading(level: 1, text(size: 18pt, fill: accent)[Character sheet])<chapter>]
      }))),
    ))
    three-columns(it.blocks.filter(each => not (spans and each.is_wide)).map(each => sheet-block(each + (is_wide: false))), (width - 10mm) / 3)
    v(10pt, weak: true)
    it.blocks.filter(each => spans and each.is_wide).map(sheet-block).join()
  }
  // One page is easier to copy, so a sheet that is too long puts its wide blocks in the columns, or shrinks.
  context {
    let fitting = ((1, true), (0.95, true), (1, false), (0.95, false), (0.9, false), (0.85, false)).find(((ratio, spans)) => (
      measure(drawn(width / ratio, spans), width: width / ratio).height * ratio <= room
    ))
    let (ratio, spans) = if fitting == none { (1, true) } else { fitting }
    if ratio == 1 { drawn(width, spans) } else {
      scale(ratio * 100%, reflow: true, block(width: width / ratio, drawn(width / ratio, spans)))
    }
  }
})
