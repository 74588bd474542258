"""Sets the benchmark's pages with Typst's own command, in Andika. The PDF is tagged.

They are written as a user of Typst would write them, with native shapes and no SVG.
"""

import subprocess
import tempfile
from pathlib import Path

from page import FONTS, QUESTION, RULES, Page, read_arguments

DEFINITIONS = """
#set document(title: "Wythoff's game", date: none)
#set text(font: "Andika", size: 11pt)
#set page(paper: "a4", margin: 15mm, numbering: "1")

#let at(x, y, body) = place(top + left, dx: x * 1pt, dy: y * 1pt, body)
#let numeral(x, y, n) = at(x - 3 * str(n).len(), y - 7, text(10pt, str(n)))
#let rule = line(length: 100%, stroke: .5pt)

#let board = {
  for i in range(13) {
    at(22 + 22 * i, 2, line(angle: 90deg, length: 264pt, stroke: .5pt))
    at(22, 2 + 22 * i, line(length: 264pt, stroke: .5pt))
  }
  for i in range(12) {
    numeral(33 + 22 * i, 281, i)
    numeral(11, 259 - 22 * i, i)
  }
}

#let crown = polygon(
  fill: black,
  (2pt, 16pt), (0pt, 3pt), (5pt, 9pt), (9pt, 0pt),
  (13pt, 9pt), (18pt, 3pt), (16pt, 16pt),
)

#let piles(counts) = block(width: 160pt, height: 62pt, {
  for (pile, count) in counts.enumerate() {
    for i in range(count) {
      let counter = circle(radius: 6pt, fill: luma(204), stroke: .8pt)
      at(2 + 82 * pile + 14 * calc.rem(i, 5), 32 - 14 * calc.quo(i, 5), counter)
    }
    numeral(36 + 82 * pile, 58, count)
  }
})

#let sheet(title, number, queen, puzzles) = {
  counter(page).update(number)
  heading(title)
  rules
  align(center, block(width: 290pt, height: 290pt, {
    board
    at(24 + 22 * queen.at(0), 247 - 22 * queen.at(1), crown)
  }))
  grid(columns: (1fr,) * 3, gutter: 12pt, ..puzzles.enumerate().map(((i, counts)) => {
    [Puzzle #(i + 1)]
    piles(counts)
    v(10pt)
    rule
  }))
  question
  for _ in range(3) {
    v(8pt)
    rule
  }
  pagebreak(weak: true)
}
"""


def main(pages: list[Page], out: Path) -> None:
    lines = [f"#let rules = [{RULES}]", f"#let question = [{QUESTION}]", DEFINITIONS]
    for page in pages:
        # Python writes tuples just as Typst writes arrays.
        lines.append(
            f'#sheet("{page.title}", {page.number}, {page.queen}, {page.puzzles})'
        )

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "pages.typ"
        source.write_text("\n".join(lines))
        fonts = ["--ignore-system-fonts", "--font-path", str(FONTS)]
        subprocess.run(["typst", "compile", *fonts, source, out], check=True)


if __name__ == "__main__":
    main(*read_arguments())
