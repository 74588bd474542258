"""Sets the benchmark's pages with pdfLaTeX and TikZ, in one pass. The PDF is untagged.

The loops are unrolled here, since TeX's own are slow. The font is Computer Modern Sans.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from page import QUESTION, RULES, SQUARES, Page, Pair, read_arguments

PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage[a4paper,margin=15mm]{geometry}
\usepackage{tikz}
\renewcommand\familydefault{\sfdefault}
\parindent0pt
\begin{document}"""

CROWN = "--++(-2,13)--++(5,-6)--++(4,9)--++(4,-9)--++(5,6)--++(-2,-13)--cycle"


def chart(queen: Pair) -> str:
    lines = [
        r"\begin{center}\begin{tikzpicture}[x=1pt,y=1pt]",
        r"\draw[step=22,line width=.5pt](0,0)grid(264,264);",
    ]
    for i in range(SQUARES):
        middle = 11 + 22 * i
        lines.append(rf"\node at({middle},-11){{{i}}};\node at(-11,{middle}){{{i}}};")
    lines.append(rf"\fill({4 + 22 * queen[0]},{3 + 22 * queen[1]}){CROWN};")
    lines.append(r"\end{tikzpicture}\end{center}")
    return "\n".join(lines)


def puzzle(index: int, piles: Pair) -> str:
    counters = "".join(
        f"({8 + 82 * pile + 14 * (i % 5)},{14 * (i // 5)})circle(6)"
        for pile, count in enumerate(piles)
        for i in range(count)
    )
    after = r"\par\bigskip" if index % 3 == 2 else r"\hfill"
    lines = [
        rf"\begin{{minipage}}{{162pt}}Puzzle {index + 1}\\[6pt]",
        r"\begin{tikzpicture}[x=1pt,y=1pt]\path(0,-24)rectangle(160,38);",
        rf"\draw[fill=black!20,line width=.8pt]{counters};",
        rf"\node at(36,-16){{{piles[0]}}};\node at(118,-16){{{piles[1]}}};",
        r"\end{tikzpicture}\\[8pt]\rule{162pt}{.5pt}\end{minipage}" + after,
    ]
    return "\n".join(lines)


def source(page: Page) -> str:
    lines = [
        rf"\setcounter{{page}}{{{page.number}}}\section*{{{page.title}}}",
        RULES,
        chart(page.queen),
        *(puzzle(index, piles) for index, piles in enumerate(page.puzzles)),
        QUESTION + r"\\[8pt]\rule{\linewidth}{.5pt}" * 3 + r"\newpage",
    ]
    return "\n".join(lines)


def main(pages: list[Page], out: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        tex = Path(folder) / "pages.tex"
        tex.write_text("\n".join([PREAMBLE, *map(source, pages), r"\end{document}"]))
        subprocess.run(
            ["pdflatex", "-interaction=batchmode", "-halt-on-error", tex.name],
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        shutil.copy(tex.with_suffix(".pdf"), out)


if __name__ == "__main__":
    main(*read_arguments())
