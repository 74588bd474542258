"""Draws the benchmark's pages on ReportLab's canvas, in Andika. The PDF is untagged."""

from pathlib import Path

from reportlab import rl_config
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from page import FONTS, QUESTION, RULES, SQUARES, Page, Pair, read_arguments

REGULAR = "Andika-Regular"
BOLD = "Andika-Bold"

# Lengths are in points, from the bottom left.
MARGIN = 42.5
WIDTH = 510
CELL = 22


def draw_chart(canvas: Canvas, queen: Pair) -> None:
    left = 175
    bottom = 460
    lines = range(SQUARES + 1)
    canvas.setLineWidth(0.5)
    canvas.grid([left + CELL * i for i in lines], [bottom + CELL * i for i in lines])

    canvas.setFont(REGULAR, 10)
    for i in range(SQUARES):
        canvas.drawCentredString(left + 11 + CELL * i, bottom - 15, str(i))
        canvas.drawCentredString(left - 11, bottom + 7 + CELL * i, str(i))

    crown = canvas.beginPath()
    x = left + 4 + CELL * queen[0]
    y = bottom + 3 + CELL * queen[1]
    crown.moveTo(x, y)
    for across, up in ((-2, 13), (5, -6), (4, 9), (4, -9), (5, 6), (-2, -13)):
        x += across
        y += up
        crown.lineTo(x, y)
    crown.close()
    canvas.drawPath(crown, stroke=0, fill=1)


def draw_puzzle(canvas: Canvas, index: int, piles: Pair) -> None:
    x = MARGIN + 174 * (index % 3)
    y = 415 - 120 * (index // 3)
    canvas.setFont(REGULAR, 11)
    canvas.drawString(x, y, f"Puzzle {index + 1}")

    canvas.setFont(REGULAR, 10)
    for pile, count in enumerate(piles):
        left = x + 82 * pile
        canvas.setFillGray(0.8)
        canvas.setLineWidth(0.8)
        for i in range(count):
            canvas.circle(left + 8 + 14 * (i % 5), y - 51 + 14 * (i // 5), 6, fill=1)
        canvas.setFillGray(0)
        canvas.drawCentredString(left + 36, y - 71, str(count))

    canvas.setLineWidth(0.5)
    canvas.line(x, y - 98, x + 162, y - 98)


def draw_page(canvas: Canvas, page: Page) -> None:
    canvas.setFont(BOLD, 15.4)
    canvas.drawString(MARGIN, 788, page.title)
    canvas.setFont(REGULAR, 11)
    for i, line in enumerate(simpleSplit(RULES, REGULAR, 11, WIDTH)):
        canvas.drawString(MARGIN, 770 - 15 * i, line)

    draw_chart(canvas, page.queen)
    for index, piles in enumerate(page.puzzles):
        draw_puzzle(canvas, index, piles)

    canvas.setFont(REGULAR, 11)
    canvas.drawString(MARGIN, 175, QUESTION)
    for i in range(3):
        canvas.line(MARGIN, 153 - 21 * i, MARGIN + WIDTH, 153 - 21 * i)
    canvas.drawCentredString(297.6, 22, str(page.number))
    canvas.showPage()


def main(pages: list[Page], out: Path) -> None:
    # Its fastest and smallest setting.
    rl_config.useA85 = 0
    for font in (REGULAR, BOLD):
        pdfmetrics.registerFont(TTFont(font, str(FONTS / f"{font}.ttf")))

    canvas = Canvas(str(out), invariant=1)
    for page in pages:
        draw_page(canvas, page)
    canvas.save()


if __name__ == "__main__":
    main(*read_arguments())
