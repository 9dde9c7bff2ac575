// Draws each type of block that `html_reader.py` makes, and the bands that hold them.

#import "figures.typ": *

#let draw-heading(it) = {
  let role = it.role
  let name = words(it.body)
  let title(..look) = {
    anchor(it.anchor)
    if "level" in it { heading(level: it.level, text(..look, name)) } else { text(weight: "bold", ..look, name) }
  }
  let titled(size) = {
    let emblem = if it.emblem != "" {
      let svg = it.emblem.replace("<svg", "<svg fill='" + accent.to-hex() + "'", count: 1)
      pad(right: 4pt, block(width: 14pt, height: 8pt, place(horizon, image(bytes(svg), width: 14pt, height: 14pt))))
    }
    let kind = if it.kind != () { pad(left: 6pt, text(size: 8.5pt, fill: soft, style: "italic", words(it.kind))) }
    layout(room => grid(
      columns: (auto, 1fr, calc.min(measure(kind).width + 0.1pt, room.width * 0.5)),
      align: (bottom, bottom, bottom + right),
      emblem, title(size: size, fill: accent), kind,
    ))
  }
  set par(leading: 0.4em)
  let line(..look, body) = block(sticky: true, breakable: false, width: 100%, ..look, body)
  if role == "group" {
    line(above: 20pt, below: 10pt, fill: accent, inset: (x: 6pt, y: 6pt), title(size: 13pt, fill: white))
  } else if role == "topic" {
    line(above: 19pt, below: 7pt, stroke: (bottom: 0.8pt + accent), inset: (bottom: 4.5pt), titled(15pt))
  } else if role == "entry" {
    line(above: 16pt, below: 6pt, stroke: (bottom: 0.5pt + hairline), inset: (bottom: 4pt), titled(12.5pt))
  } else if role == "section" {
    line(above: 13pt, below: 6.5pt, title(size: 11pt))
  } else {
    line(above: 12pt, below: 6pt, title(size: 10pt))
  }
}

#let draw-run-in(it) = {
  set text(size: 8.6pt)
  set par(leading: 0.52em)
  block(above: gap + 1.5pt, below: gap + 1.5pt, sticky: leads-on(it), par({
    anchor(it.at("anchor", default: none))
    if it.title != () { small-capitals(words(it.title), size: 6.8pt, fill: accent) + [ ] + h(0.3em) }
    it.body.map(item => [#words(item, link-colour: ink)]).join([~· ])
  }))
}

#let draw-block(it) = {
  let all(blocks) = blocks.map(draw-block).join()
  let kind = it.type
  if kind == "heading" {
    draw-heading(it)
  } else if kind == "paragraph" {
    let look = (
      summary: (style: "italic"),
      small: (size: 8.5pt, fill: soft),
      case: (weight: "semibold", size: 9.3pt),
      when: (style: "italic"),
    )
    let body = par(text(..look.at(it.role, default: (:)), words(it.body)))
    if leads-on(it) { block(sticky: true, below: gap + 0.5pt, body) } else { body }
  } else if kind == "list" {
    let items = it.body.map(item => [#all(item)])
    if it.start == none { list(..items) } else { enum(start: it.start, ..items) }
  } else if kind == "definitions" and it.role == "ruling" {
    set text(size: 9.3pt)
    set par(leading: 0.48em, spacing: 6pt)
    for row in it.body.filter(row => row.body != ()) {
      let term = (type: "term", body: row.term)
      let (first, ..rest) = row.body
      all(if first.type == "paragraph" { (first + (body: (term,) + first.body), ..rest) } else {
        ((type: "paragraph", role: "", body: (term,)), ..row.body)
      })
    }
  } else if kind == "definitions" {
    set text(size: 9.3pt)
    set par(leading: 0.48em, spacing: 5pt)
    let is-stats = it.role == "stats"
    let terms = it.body.map(row => text(weight: "bold", fill: accent, size: 8.8pt, words(row.term)))
    piece(
      is-long: it.is_long,
      ..if is-stats { (fill: tint, inset: 5.5pt) },
      context grid(
        columns: (calc.min(70pt, calc.max(0pt, ..terms.map(term => measure(term).width)) + 0.1pt), 1fr),
        column-gutter: 7pt,
        row-gutter: if is-stats { 5.5pt } else { 6.5pt },
        ..terms.zip(it.body.map(row => all(row.body))).flatten(),
      ),
    )
  } else if kind == "box" {
    let colour = mark-colour(it.kind)
    set text(size: 9.3pt)
    piece(
      is-long: it.is_long,
      above: gap + 3pt,
      below: gap + 3pt,
      fill: colour.lighten(95%),
      stroke: (left: 1.6pt + colour),
      inset: (left: 7pt, rest: 6pt),
      block(sticky: true, below: 5.5pt, text(weight: "bold", fill: colour, words(it.title))) + all(it.body),
    )
  } else if kind in ("flavour", "quote") {
    let (..first, last) = if it.body == () { ((type: "paragraph", role: "", body: ()),) } else { it.body }
    let mark = it.at("mark", default: ())
    let marked = if last.type == "paragraph" { (last + (body: last.body + (" ",) + mark),) } else {
      (last, (type: "paragraph", role: "", body: mark))
    }
    set text(size: 9.5pt, style: "italic", fill: soft)
    block(stroke: (left: 0.8pt + hairline), inset: (left: 7pt, y: 1.5pt), all(first + marked))
  } else if kind == "row" {
    piece(is-long: it.is_long, sticky: leads-on(it), par(hanging-indent: 9pt, {
      anchor(it.at("anchor", default: none))
      strong(text(fill: accent, words((it.name,))))
      h(0.55em)
      words(it.body)
      if it.note != () { text(size: 8.5pt, fill: soft)[ #words(it.note)] }
    }))
  } else if kind == "run-in" {
    draw-run-in(it)
  } else if kind == "table" {
    draw-table(it)
  } else if kind == "tree" {
    draw-tree(it)
  } else if kind == "dice" {
    draw-dice(it)
  } else if kind == "picture" {
    draw-picture(it)
  } else if kind == "code-block" {
    block(width: 100%, fill: tint, inset: 6pt, raw(it.body.first(), block: true))
  } else if kind == "rule" {
    line(length: 100%, stroke: 0.5pt + hairline)
  } else {
    panic("no drawing for a block of type " + kind)
  }
}

#let draw-title(title, number: "", summary: (), anchors: ()) = block(width: 100%, breakable: false, {
  block(width: 100%, fill: night, inset: (x: 11pt, y: 11pt), stroke: (bottom: 2.5pt + bright), {
    anchors.map(anchor).join()
    set par(leading: 0.4em)
    grid(
      columns: (1fr, auto),
      column-gutter: 12pt,
      align: bottom,
      [#heading(level: 1, text(size: 22pt, fill: white, title))<chapter>],
      small-capitals(number, size: 8.5pt, fill: bright),
    )
  })
  if summary != () { block(above: 10pt, text(size: 11.5pt, style: "italic", words(summary))) }
})

// The height that short lines need in so many columns, with room for a heading that must move on.
#let even-height(body, count) = {
  let width = (page-width - 2 * margin.x - (count - 1) * list-gutter) / count
  measure(body, width: width).height / count + 36pt
}

// Columns of one height if they fit in `room`, and otherwise as many pages as it takes.
#let even-columns(body, count, room) = {
  let height = even-height(body, count)
  let flowed = columns(count, gutter: list-gutter, body)
  if height < room { block(height: height, breakable: false, flowed) } else { flowed }
}

// A chapter follows on from the last if there is room for a fair start, and else takes a new page.
#let draw-opening(it) = {
  let room = 0.22 * text-height
  v(26pt, weak: true)
  block(breakable: false, height: room, below: 0pt, anchor(if is-trial { "band" }))
  v(-room)
  block(above: 0pt, below: 14pt, draw-title(it.title, number: it.number, summary: it.body, anchors: it.anchors))
}

// In a trial, the `marked` band leaves a mark before each block and after the last.
#let draw-band(it, marked: false) = {
  let mark = anchor(if marked { "mark" })
  if it.starts_page { pagebreak(weak: true) }
  if it.above.first().type != "opening" { anchor(if is-trial { "band" }) }
  for each in it.above {
    if each.type == "opening" { draw-opening(each) } else { draw-block(each) }
  }
  if it.body == () { return }
  block(above: 14pt, below: 14pt, columns(2, {
    for (at, each) in it.body.enumerate() {
      if at == it.break_at { colbreak() }
      mark
      if each.at("is_indented", default: false) {
        block(above: 5.5pt, sticky: leads-on(each), inset: (left: 9pt), draw-block(each))
      } else { draw-block(each) }
    }
    if marked { place(mark) }
  }))
}
