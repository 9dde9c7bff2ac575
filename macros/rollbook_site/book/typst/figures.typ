// Tables, skill trees, rolled dice and pictures.

#import "text.typ": *

#let draw-table(it) = {
  let cell(each, is-head) = {
    let body = words(each.body)
    let side = if each.align != "" {
      (left: left, center: center, right: right).at(each.align)
    } else if each.across > 1 or it.centred.at(each.column) { center } else { left }
    let hue = if each.is_cold { mark-colour("homebrew") } else { accent }
    table.cell(
      colspan: each.across,
      rowspan: each.down,
      align: side + if is-head { bottom } else { top },
      breakable: it.is_long and each.is_tall,
      ..if is-head { (fill: accent) } else if each.shade > 0 { (fill: hue.lighten(100% - each.shade * 7%)) },
      if is-head {
        set text(fill: white, weight: "bold")
        show text: set text(fill: white)
        if it.is_upright { body } else { rotate(-90deg, reflow: true, box(body)) }
      } else if each.is_heading { text(weight: "semibold", body) } else { body },
    )
  }
  piece(is-long: it.is_long, above: gap + 3pt, below: gap + 4pt, {
    anchor(it.at("anchor", default: none))
    set text(size: 8.8pt * it.scale)
    set par(leading: 0.45em)
    if it.caption != () { block(sticky: true, below: 5pt, text(size: 8.8pt, style: "italic", words(it.caption))) }
    table(
      columns: it.widths.map(width => width * 1fr),
      inset: (x: 0.4em, y: 0.42em),
      stroke: (_, _) => (bottom: 0.4pt + hairline),
      ..if it.head != () { (table.header(..it.head.flatten().map(each => cell(each, true))),) },
      ..it.body.flatten().map(each => cell(each, false)),
    )
  })
}

#let draw-tree(it) = piece(sticky: leads-on(it), above: gap + 4pt, below: gap + 4pt, layout(room => {
  let unit = calc.min(0.39pt, 0.85 * text-height / it.height)
  let point(x, y) = (room.width * x / 100, unit * y)
  block(width: 100%, height: unit * it.height, {
    for line in it.lines {
      let (first, ..rest) = line.steps.map(step => step.chunks(2).map(pair => point(..pair)))
      place(curve(
        stroke: (paint: soft, thickness: 0.6pt, dash: if line.is_dashed { "densely-dashed" }),
        curve.move(..first),
        ..rest.map(step => if step.len() == 3 { curve.cubic(..step) } else { curve.line(..step) }),
      ))
    }
    for each in it.labels {
      let (x, y) = point(each.left, each.top)
      let tag = box(fill: white, inset: 1.2pt, text(size: 6.5pt, weight: "bold", words(each.body)))
      place(dx: x - 20pt, dy: y - 10pt, box(width: 40pt, height: 20pt, align(center + horizon, tag)))
    }
    for each in it.body {
      let (x, y) = point(each.left, each.top)
      let (width, height) = point(each.width, it.box_height)
      let name = each.body.first()
      let body = par(leading: 0.3em, {
        text(weight: "semibold", words(name.body))
        if name.type == "link" [ #box(width: 1.5em, text(size: 0.85em, fill: soft, page-number(name.to)))]
      })
      place(dx: x + 1.5pt, dy: y, block(
        width: width - 3pt,
        height: height,
        inset: (x: 1.5pt),
        radius: 2pt,
        fill: if each.is_draft { white } else { tint },
        stroke: (paint: accent, thickness: 0.6pt, dash: if each.is_draft { "densely-dashed" }),
        align(center + horizon, fitted(body, 8pt, width - 6pt, height - 4pt)),
      ))
    }
  })
}))

#let draw-die(it) = {
  let colour = if it.counts { ink } else { soft }
  box(
    fill: white,
    radius: 2.5pt,
    inset: (x: 5pt, y: 4.5pt),
    stroke: (paint: colour, thickness: 0.6pt, dash: if not it.counts { "densely-dashed" }),
    text(weight: "bold", fill: colour, words(it.body)),
  )
  if it.mark != () { sym.wj + box(inset: (left: 2pt, right: 2pt), text(size: 7pt, fill: soft, words(it.mark))) }
}

#let draw-dice(it) = block(sticky: true, breakable: false, par(leading: 4pt, {
  it.body.map(throw => [#words(throw.title)#if throw.title != () [~]#throw.body.map(draw-die).join[ ]]).join([ ] + h(1em))
}))

#let draw-picture(it) = piece( above: gap + 4pt, below: gap + 4pt, layout(room => {
  let width = calc.min(room.width, it.most_width * 1pt, 0.45 * text-height * it.shape)
  set align(center)
  image(it.file, width: width, alt: it.alt)
  if it.body != () { block(above: 5pt, text(size: 8.8pt, style: "italic", words(it.body))) }
}))
