"""What the other tools put on each page, to match benches/class-page.yaml."""

import sys
from pathlib import Path
from typing import NamedTuple

FONTS = Path(__file__).resolve().parent.parent / "templates" / "fonts"

RULES = (
    "Two players take turns. On your turn take any number of counters from one pile, or "
    "the same number from both piles. Whoever takes the last counter wins. On the chart "
    "the queen moves left, down or diagonally towards the corner. Find a winning move in "
    'each puzzle, or write "none".'
)
QUESTION = "Explain how you found your moves."

# The squares along one side of the chart.
SQUARES = 12
SHEETS_A_PUPIL = 4

Pair = tuple[int, int]


class Page(NamedTuple):
    """All that differs from one page to the next."""

    title: str
    number: int
    queen: Pair
    puzzles: tuple[Pair, ...]


def page(index: int) -> Page:
    """The page at this place in the file, which is the same for every tool."""
    state = index + 1

    def below(limit: int) -> int:
        # Knuth's linear congruential generator.
        nonlocal state
        state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (state >> 33) % limit

    pupil, sheet = divmod(index, SHEETS_A_PUPIL)
    return Page(
        title=f"Wythoff's game: pupil {pupil + 1}, sheet {sheet + 1}",
        number=sheet + 1,
        queen=(below(SQUARES), below(SQUARES)),
        puzzles=tuple((5 + below(11), 5 + below(11)) for _ in range(6)),
    )


def read_arguments() -> tuple[list[Page], Path]:
    """The pages that the command line asks for, and the file to write them to."""
    # Importing argparse would add to the time of every tool but coldpress.
    if len(sys.argv) != 3 or not sys.argv[1].isdecimal():
        sys.exit(f"Usage: python3 {sys.argv[0]} PAGES OUT.pdf")
    return [page(index) for index in range(int(sys.argv[1]))], Path(sys.argv[2])
