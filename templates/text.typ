// Type, lines, and the blanks that stand among words.
//
// `s` is always the measurements of the page, from `measurements` in page.typ.

#let body-face = "Andika"
#let heading-face = ("Libertinus Serif", "Andika")

#let hairline = 0.5pt + black
#let thin = 0.75pt + black
#let firm = 1.5pt + black

#let type-setup(body) = {
  // Ligatures would hide letters from a young reader.
  set text(font: body-face, hyphenate: false, ligatures: false, overhang: false)
  set par(leading: 0.66em, spacing: 1.05em)
  body
}

// Room for a picture, a name or a footer, which inserts.typ sets.
#let slot(it) = [#block(
    width: it.width * 1mm,
    height: it.height * 1mm,
    breakable: false,
  )#label("slot-" + str(it.slot))]

// A list of runs as content. A number stands for that blank, and `none` starts a
// paragraph.
#let words(runs, blanks: ()) = for run in runs {
  if type(run) == str { run } else if type(run) == int { blanks.at(run) } else if (
    run == none
  ) { parbreak() } else {
    let said = if run.bold { strong(run.text) } else { run.text }
    if run.whole { box(said) } else { said }
  }
}

// What is written in a blank: bold in the key, and plain in a worked example.
#let written(s, fill) = if fill.answer {
  text(weight: "bold", fill: s.ink, words(fill.text))
} else { words(fill.text) }

// The answer at the largest of these sizes that `fits`, or else a pointer to the reasons.
#let fitted(s, fill, sizes, fits) = context {
  let tries = sizes.map(size => text(size: size, written(s, fill)))
  let found = tries.find(fits)
  if found != none { found } else {
    text(size: 9pt, weight: "bold", words(s.words.overflow))
  }
}

#let on-one-line(s, fill, size) = layout(room => fitted(
  s,
  fill,
  (size, calc.max(9pt, size * 0.85), 9pt),
  answer => measure(answer).width <= room.width,
))

#let number-box(s, blank) = {
  let height = calc.max(8mm, s.size * 1.95)
  let is-answer = blank.fill != none and blank.fill.answer
  let width = calc.max(height * 1.08, s.size * (0.62 * blank.digits + 0.9))
  box(width: width + 1.4mm, height: s.size * 0.725, inset: (x: 0.7mm), place(
    horizon,
    rect(
      width: 100%,
      height: height,
      radius: 1.4mm,
      inset: 0pt,
      stroke: if is-answer { 1.75pt + s.ink } else { thin },
      if blank.fill != none { align(center + horizon, written(s, blank.fill)) },
    ),
  ))
}

#let rule(s, blank) = box(width: 1fr, height: s.size * 0.725, {
  place(bottom, dy: 0.8mm, line(length: 100%, stroke: hairline))
  if blank.fill != none {
    place(bottom, pad(left: 1mm, on-one-line(s, blank.fill, s.size * 0.93)))
  }
})

#let choice(s, blank) = {
  let option((index, option)) = box(
    inset: (x: 0.4em),
    outset: (top: 0.42em, bottom: 0.5em),
    radius: 0.8em,
    stroke: if index == blank.chosen { if blank.answer { 2pt + s.ink } else { thin } },
    words(option),
  )
  blank.options.enumerate().map(option).join([#h(0.14em)/#h(0.14em)#sym.zws])
}

#let cell(s, blank) = if blank.fill != none { written(s, blank.fill) }

#let blank-kinds = (box: number-box, cell: cell, rule: rule, choice: choice)

// Words with blanks among them. Blanks stand proud of the line, which leaves room for
// them.
#let line-of(s, it) = {
  let said = words(it.text, blanks: it.blanks.map(blank => blank-kinds.at(blank.kind)(
    s,
    blank,
  )))
  let has(kind) = it.blanks.any(blank => blank.kind == kind)
  let (above, below) = if has("box") {
    let proud = (calc.max(8mm, s.size * 1.95) - s.size * 0.725) / 2
    (proud, proud)
  } else if has("rule") {
    (calc.max(0mm, s.pitch * 0.62 - s.size * 0.725), 1mm)
  } else if has("choice") {
    (s.size * 0.42, s.size * 0.5)
  } else { return said }
  block(inset: (top: above, bottom: below), par(leading: above + below + 1.5mm, said))
}

#let ruled(pitch, count) = for index in range(count) {
  place(dy: pitch * (index + 1), line(length: 100%, stroke: hairline))
}

// Lines to write on, with any sentence starter on the first and the key's answer on the
// rest.
#let writing(s, width, count, starter: none, fill: none) = block(
  width: 100%,
  height: s.pitch * count,
  {
    set align(left)
    ruled(s.pitch, count)
    set text(top-edge: 0pt, bottom-edge: 0pt)
    set par(leading: s.pitch, spacing: s.pitch)
    let skipped = if starter == none { 0 } else { 1 }
    if starter != none { place(dy: s.pitch - 1.3mm, words(starter)) }
    if fill != none {
      let fits(answer) = (
        measure(answer, width: width).height < s.pitch * (count - skipped - 0.5)
      )
      let size = calc.min(s.size, 13pt)
      place(dy: s.pitch * (skipped + 1) - 1.3mm, fitted(
        s,
        fill,
        (size, size * 0.9, 9.5pt),
        fits,
      ))
    }
  },
)
