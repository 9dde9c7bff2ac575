// Draws what stands within a line. A string is only ever shown, so no text can become code.

#import "style.typ": *

// A trial lays out part of the book, where most links have nowhere to lead.
#let is-trial = "start" in json(bytes(sys.inputs.data))

// Whether a block must stay in the same column as the next.
#let leads-on(block) = block.at("leads_on", default: false)

// A block that stays in one piece unless it `is-long`. It is given its measured height, since under a
// chapter's title Typst would squeeze it into the short columns there instead of moving it to the next page.
#let piece(body, is-long: false, above: gap + 2pt, below: gap + 2pt, sticky: false, ..look) = {
  let around = (width: 100%, above: above, below: below, sticky: sticky)
  if is-long { return block(..around, ..look, body) }
  block(..around, layout(room => {
    let whole = block(width: 100%, breakable: false, ..look, body)
    block(width: 100%, height: measure(whole, width: room.width).height, breakable: false, whole)
  }))
}

#let anchor(address) = if address != none [#metadata(none)#label(address)]
#let page-of(address) = locate(label(address)).page()
#let link-to(address, body) = if is-trial { body } else { link(label(address), body) }
#let page-number(address) = if is-trial [00] else { context link-to(address, str(page-of(address))) }

// Its width is the same whatever it says, so that a trial breaks its lines as the book will.
#let page-reference(address) = {
  sym.wj
  box(width: 2.6em, if not is-trial {
    context {
      let page = page-of(address)
      let (size, said) = if page == here().page() {
        (0.8em, if query(selector(label(address)).before(here())) == () [(below)] else [(above)])
      } else if page < 10 {
        (0.9em, [(p.#h(0.4em)#page)])
      } else if page < 100 { (0.9em, [(p.#h(0.2em)#page)]) } else { (0.8em, [(p.#h(0.1em)#page)]) }
      set text(size: size, fill: soft, weight: "regular", style: "normal", tracking: 0pt)
      place(bottom + right, box(width: 5em, align(right, link(label(address), said))))
    }
  })
}

#let badge(body, kind) = box(
  stroke: 0.5pt + mark-colour(kind),
  radius: 1.5pt,
  inset: (x: 2pt),
  outset: (y: 1.6pt),
  baseline: -0.6pt,
  text(style: "normal", small-capitals(body, size: 6pt, fill: mark-colour(kind))),
)

#let words(parts, link-colour: accent) = for part in parts {
  if type(part) == str {
    [#part]
    continue
  }
  let body = [#words(part.body)]
  if part.type == "link" {
    if part.at("is_indexed", default: false) { anchor("use of " + part.to) }
    link-to(part.to, text(fill: link-colour, body))
    if part.has_page { page-reference(part.to) }
  } else if part.type == "web-link" {
    link(part.url, text(fill: accent, body))
    if part.shown != "" { text(size: 0.85em, fill: soft)[ (#part.shown)] }
  } else if part.type == "badge" {
    badge(body, part.kind)
  } else if part.type == "term" {
    small-capitals(body, size: 7pt, fill: ink) + [ ] + h(0.3em)
  } else if part.type == "strong" {
    strong(body)
  } else if part.type == "emph" {
    emph(body)
  } else if part.type == "small" {
    text(size: 0.85em, fill: soft, weight: "regular")[ #body]
  } else if part.type == "code" {
    text(font: "DejaVu Sans Mono", size: 0.8em, body)
  } else if part.type == "line-break" {
    linebreak()
  } else {
    body
  }
}

// The largest type, up to `size`, in which the body fits the room.
#let fitted(body, size, width, height) = context {
  let size = size
  let sized(size) = text(size: size, body)
  while size > 4pt and measure(sized(size), width: width).height > height { size *= 0.92 }
  sized(size)
}
