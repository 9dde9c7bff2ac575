// The cover, the credits and the contents.

#import "blocks.typ": *

// For a cover that has no logo. Both dice have a hexagon for their outline.
#let die-outline(radius, is-d20) = {
  let corner(angle, reach) = (radius * (1 + reach * calc.sin(angle)), radius * (1 - reach * calc.cos(angle)))
  let edge(start, end) = place(line(start: start, end: end, stroke: (paint: bright, thickness: 1.1pt, cap: "round")))
  block(width: 2 * radius, height: 2 * radius, align(top + left, {
    if is-d20 {
      place(polygon(fill: accent, ..range(3).map(at => corner(at * 120deg, 0.6))))
      for at in range(3) {
        let inner = corner(at * 120deg, 0.6)
        edge(inner, corner((at + 1) * 120deg, 0.6))
        for turn in (-60deg, 0deg, 60deg) { edge(inner, corner(at * 120deg + turn, 1)) }
      }
    } else {
      place(polygon(fill: accent, corner(0deg, 0), ..(-60deg, 0deg, 60deg).map(angle => corner(angle, 1))))
      let faces = (((0.5, 0.5),), ((0.28, 0.28), (0.72, 0.72)), ((0.25, 0.75), (0.5, 0.5), (0.75, 0.25)))
      for (at, pips) in faces.enumerate() {
        let (first, second) = (at * 120deg - 60deg, at * 120deg + 60deg)
        // A point on this face, by how far it lies along each of the two edges from the middle.
        let on-face(u, v) = (
          radius * (1 + u * calc.sin(first) + v * calc.sin(second)),
          radius * (1 - u * calc.cos(first) - v * calc.cos(second)),
        )
        edge(corner(0deg, 0), corner(first, 1))
        for (u, v) in pips {
          let ring = range(0, 360, step: 10).map(turn => turn * 1deg)
          place(polygon(fill: bright, ..ring.map(turn => on-face(u + 0.1 * calc.cos(turn), v + 0.1 * calc.sin(turn)))))
        }
      }
    }
    for at in range(6) { edge(corner(at * 60deg, 1), corner((at + 1) * 60deg, 1)) }
  }))
}

#let draw-cover(it) = page(fill: night, margin: 24mm, header: none, footer: none, background: {
  rect(width: 100% - 22mm, height: 100% - 22mm, stroke: 0.8pt + bright.transparentize(45%))
}, {
  let width = page-width - 48mm
  set align(center)
  set text(fill: white)
  set par(leading: 0.4em)
  if it.series != "" { small-capitals(it.series, size: 12pt, fill: bright) }
  v(1.1fr)
  if it.logo == none { die-outline(34mm, it.is_d20) } else {
    let logo = image(it.logo.file, width: calc.min(110mm, 64mm * it.logo.shape, 2 * it.logo.most_width * 1pt), alt: "Logo")
    if it.logo.is_dark { block(fill: tint, radius: 4mm, inset: 7mm, logo) } else { logo }
  }
  v(16mm)
  context {
    let widest = calc.max(1pt, ..it.title.split(" ").map(word => measure(text(size: 56pt, weight: "bold", word)).width))
    fitted(text(weight: "bold", it.title), 56pt * calc.min(1, 0.98 * width / widest), width, 50mm)
  }
  v(7mm)
  line(length: 30mm, stroke: 1.5pt + bright)
  v(7mm)
  block(width: 80%, fitted(par(leading: 0.55em, emph(it.summary)), 16pt, 0.8 * width, 40mm))
  v(1.5fr)
  if it.authors != "" { fitted(it.authors, 18pt, width, 18mm) }
  if it.note != "" { block(above: 7mm, text(size: 10.5pt, fill: bright, it.note)) }
})

#let leader-line(name, number) = {
  name
  box(width: 1fr, inset: (x: 3pt), text(fill: hairline.darken(25%), weight: "regular", repeat(gap: 2pt)[.]))
  sym.wj
  number
}

#let contents-list(chapters, size, space) = {
  set text(size: size)
  set par(leading: 0.4em, hanging-indent: 1em)
  for chapter in chapters {
    let name = if chapter.number != "" { chapter.number + [ ] + h(0.3em) } + chapter.name
    let line = par(leader-line(link-to(chapter.to, name), page-number(chapter.to)))
    block(above: 2 * space, below: space, sticky: chapter.lines != (), text(weight: "bold", fill: accent, line))
    for each in chapter.lines {
      block(spacing: space, inset: (left: 1.1em), par(leader-line(link-to(each.to, each.name), page-number(each.to))))
    }
  }
}

// The contents take the largest type that fits one page. If none does, the long lists give only their titles.
// The credits have the page before, unless the book is so short that both fit on one.
#let draw-credits-and-contents(credits, chapters) = context {
  let credits = block(width: 72%, credits.map(draw-block).join())
  let brief = chapters.map(each => if each.is_rules or each.lines.len() <= 8 { each } else { each + (lines: ()) })
  let options = (
    (chapters, 2, 11pt, 0.75em),
    ..(chapters, brief).map(each => ((each, 2, 10pt, 0.6em), (each, 3, 9.2pt, 0.55em))).join(),
  )
  let height((chapters, count, size, space)) = even-height(contents-list(chapters, size, space), count)
  let room = text-height - 62pt
  let credits-height = measure(credits, width: page-width - 2 * margin.x).height + 20pt
  let sharing = options.slice(0, 2).find(each => height(each) + credits-height < room)
  let fitting = options.find(each => height(each) < room)
  let (chapters, count, size, space) = (sharing, fitting, options.last()).find(each => each != none)
  if sharing == none { v(1fr) + credits + pagebreak(weak: true) }
  draw-title("Contents")
  v(8pt)
  even-columns(contents-list(chapters, size, space), count, room)
  if sharing != none { v(1fr) + credits }
  pagebreak(weak: true)
}
