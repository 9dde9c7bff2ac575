// The page, the type and the colours.

#let style = json(bytes(sys.inputs.style))

#let (accent, bright, night, tint, hairline) = ("accent", "bright", "night", "tint", "hairline").map(name => {
  let given = style.at(name)
  rgb(if type(given) == str { given } else { oklch(given.at(0) * 100%, given.at(1), given.at(2) * 1deg) })
})
#let ink = luma(8%)
#let soft = luma(36%)
#let mark-colours = (ours: rgb("#3a6100"), kit: rgb("#3a6100"), homebrew: rgb("#a80f5b"), draft: rgb("#7a4a00"), unwritten: rgb("#7a4a00"))
#let mark-colour(kind) = mark-colours.at(kind, default: accent)

#let (page-width, page-height) = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(style.paper)
#let margin = (x: 17mm, top: 22mm, bottom: 20mm)
#let gutter = 7mm
#let list-gutter = 6mm
#let text-height = page-height - margin.top - margin.bottom
#let gap = 6.5pt

#let small-capitals(body, size: 7.5pt, fill: soft) = {
  text(size: size, fill: fill, tracking: 0.05em, weight: "semibold", upper(body))
}

#let book-style(body) = {
  set page(width: page-width, height: page-height, margin: margin)
  // Words are never hyphenated, so that a search finds each one, in any language.
  set text(font: ("Libertinus Serif", "New Computer Modern Math", "DejaVu Sans Mono"), size: 10pt, fill: ink, hyphenate: false)
  set par(leading: 0.56em, spacing: gap + 2pt, linebreaks: "optimized")
  set block(spacing: gap + 2pt)
  set list(marker: text(fill: accent)[•], indent: 2pt, spacing: gap)
  set enum(indent: 2pt, spacing: gap, numbering: number => text(fill: accent, weight: "bold")[#number.])
  set columns(gutter: gutter)
  // Each kind of heading is styled where it is drawn.
  show heading: it => it.body
  show heading: set text(size: 10pt)
  body
}
