// The index.

#import "blocks.typ": *

// An entry that the rules use on more pages than this is listed with its own page alone.
#let most-uses = 6
#let title-height = 80pt

#let index-line(it) = context {
  let own = page-of(it.to)
  let number(place) = link(place, str(place.page()))
  let line(indent, body) = block(spacing: 0.5em, inset: (left: indent), par(hanging-indent: 1.6em - indent, body))
  if it.see != "" { return line(0em)[#it.name, _see_ #it.see,~#page-number(it.to)] }
  let uses = query(label("use of " + it.to)).map(use => use.location()).filter(place => place.page() != own)
  let uses = uses.dedup(key: place => place.page())
  let numbers = (strong(page-number(it.to)), ..if uses.len() <= most-uses { uses.map(number) })
  line(0em)[#it.name#if it.kind != "" [ (#it.kind)],~#numbers.join[, ]]
  for section in it.sections { line(0.8em)[#section.name,~#page-number(section.to)] }
}

// `start` is how far down its page the title would stand, from a trial. Asking Typst would move the answer.
#let draw-index(groups, address, start) = {
  let list(size) = {
    set text(size: size)
    set par(leading: 0.4em)
    for group in groups {
      let letter = text(size: 12pt, weight: "bold", fill: accent, group.letter)
      block(sticky: true, above: 1.3em, below: 0.6em, letter)
      group.lines.map(index-line).join()
    }
  }
  let summary = ("A bold number is the page of the entry itself.",)
  context {
    let height = even-height(list(8.4pt), 4)
    let (left, whole) = (text-height - start * 1pt - title-height, text-height - title-height)
    // An index that fits on one page is not split over two.
    let starts-page = left <= height and height < whole
    let room = if starts-page { whole } else { left }
    if starts-page { pagebreak(weak: true) }
    draw-opening((title: "Index", number: "", anchors: (address,), body: summary))
    // Slightly smaller type saves a last page that would hold only a few lines.
    let over = (height - room) / text-height
    even-columns(list(if over > 0 and calc.fract(over) < 0.15 { 7.8pt } else { 8.4pt }), 4, room)
  }
}
