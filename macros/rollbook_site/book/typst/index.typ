// The index.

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
