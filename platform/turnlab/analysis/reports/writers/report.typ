#let report = json(bytes(sys.inputs.report))
#let muted = luma(90)

#set document(title: report.title)
#set text(size: 10pt, lang: report.language)
#set par(justify: true)
#set page(paper: "a4", margin: (x: 2cm, y: 2.2cm), footer: context {
  set text(size: 8pt, fill: muted)
  grid(columns: (1fr, auto), gutter: 1em, report.warning, counter(page).display())
})
#show heading: set block(above: 1.7em, below: 0.9em)
#show heading: set text(size: 13pt)

#let caption(part) = text(size: 9pt)[#strong(part.label + ".") #part.caption]
#let warning(body) = block(width: 100%, inset: 7pt, stroke: 0.6pt, fill: luma(245), body)

#let cell(given) = {
  given.text
  if given.detail != "" { linebreak() + text(size: 0.85em, fill: muted, given.detail) }
}

// The figures' columns keep to one line, and the type shrinks until they fit.
#let booktabs(part) = layout(area => {
  set par(justify: false, leading: 0.4em)
  set text(number-width: "tabular", hyphenate: false)
  let count = part.header.len()
  let rows = part.rows.map(row => if row.len() == 1 {
    (table.header(level: 2, table.cell(colspan: count, inset: (top: 6pt), emph(row.first().text))),)
  } else { row.map(given => table.cell(breakable: false, cell(given))) })
  let made(columns) = table(
    columns: columns, stroke: none,
    inset: (x, y) => (left: if x > 0 and x in part.text_columns { 1.2em } else { 0.45em }, right: 0.45em, y: 0.3em),
    align: (x, y) => (if x in part.text_columns { left } else { right }) + (if y == 0 { bottom } else { top }),
    table.header(table.hline(stroke: 0.8pt), ..part.header, table.hline(stroke: 0.4pt)),
    ..rows.flatten(), table.hline(stroke: 0.8pt),
  )
  let widest(texts) = calc.max(..texts.map(one => measure(text(size: 9pt, one)).width)) + 8.2pt
  let widths = range(count).map(x => {
    let body = part.rows.filter(row => row.len() > 1).map(row => row.at(x))
    let width = widest(part.header.at(x).split(" ") + body.map(c => c.text).dedup()
      + body.map(c => c.detail).dedup().map(one => text(size: 0.85em, one)))
    if x in part.text_columns { calc.min(width, 170pt) + 7pt } else { width }
  })
  set text(size: 9pt * calc.min(1, area.width / widths.sum()))
  let stretch = calc.min(1.6, area.width / widths.sum())
  made(widths.map(width => width * stretch))
})

#let show-block(part) = {
  if part.type == "paragraph" {
    if part.warning { warning(part.text) } else { par(part.text) }
  } else if part.type == "terms" {
    set text(size: 9pt)
    terms(separator: [. ], hanging-indent: 1.2em, ..part.terms.map(term => terms.item(..term)))
  } else if part.type == "figure" {
    block(breakable: false, above: 1.5em, below: 1.5em, layout(area => {
      let picture = image.with(bytes(part.svg))
      let tall = measure(picture(width: area.width)).height > 21cm
      align(center, if tall { picture(height: 21cm) } else { picture(width: area.width) })
      caption(part)
    }))
  } else {
    block(breakable: part.rows.len() > 20, above: 1.5em, below: 1.5em, {
      block(sticky: true, below: 0.7em, caption(part))
      booktabs(part)
      if part.note != "" { block(above: 0.7em, text(size: 8pt, part.note)) }
    })
  }
}

#par(justify: false, text(size: 19pt, weight: "bold", report.title))
#text(fill: muted, report.subtitle)
#if report.warning != "" { warning(strong(report.warning)) }

#for section in report.sections {
  heading(section.title)
  section.blocks.map(show-block).join()
}
