// The whole book, from the data that `making.py` gathers.

#import "front.typ": *
#import "index.typ": *
#import "sheet.typ": *

#let data = json(bytes(sys.inputs.data))

// With no date, the same rules always make the same file.
#set document(title: data.cover.title, author: data.authors, description: data.cover.summary, date: none)
#show: book-style

#let outer-side() = if calc.odd(here().page()) { right } else { left }

// Names the chapter that the page starts in, unless its title is right below.
#let running-head = context {
  let number = here().page()
  let opens(each) = each.location().page() == number and each.location().position().y < margin.top + 25pt
  let begun = query(<chapter>).filter(each => each.location().page() < number or opens(each))
  if begun == () or opens(begun.last()) { return }
  show text: set text(size: 7.5pt, fill: soft, weight: "semibold", tracking: 0.05em)
  let names = (upper(data.cover.title), upper(begun.last().body))
  block(width: 100%, stroke: (bottom: 0.4pt + hairline), inset: (bottom: 4pt), grid(
    columns: (1fr, 1fr),
    align: (left + bottom, right + bottom),
    ..if outer-side() == right { names } else { names.rev() },
  ))
}

#let foot = context align(outer-side(), text(size: 9.5pt, weight: "bold", fill: accent, str(here().page())))

#draw-cover(data.cover)
#set page(header: running-head, footer: foot)
#context [#metadata(counter(page).final().first())<page-count>]
#draw-credits-and-contents(data.credits, data.contents)
#data.bands.map(draw-band).join()
#draw-index(data.index, data.index_anchor, data.index_start)
#draw-sheet(data.sheet)
