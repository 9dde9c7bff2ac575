// Lays out a band or two, and reports where the last one's blocks fell. `columns.py` reads the report.

#import "blocks.typ": *

#let data = json(bytes(sys.inputs.data))
#show: book-style

#if data.start > 0.01 {
  // What stands for the pages before ends where the band's own space above it begins.
  let above = data.bands.first().above.first()
  block(height: data.start * 1pt, below: 0pt)
  v(if above.type == "opening" { -26pt } else { -14pt })
  block(height: 0pt, above: 0pt, below: 14pt)
}
#for (at, band) in data.bands.enumerate() { draw-band(band, marked: at == data.bands.len() - 1) }

#context {
  let spot(mark) = {
    let (page, x, y) = mark.location().position()
    (page: page, y: y.pt(), is_right: x > page-width / 2)
  }
  let starts = query(<band>).map(spot)
  [#metadata((
    marks: query(<mark>).map(spot),
    start: starts.at(-1, default: none),
    top: margin.top.pt(),
    bottom: (page-height - margin.bottom).pt(),
  ))<trial>]
}
