"""Reads an HTML table, and chooses the widths of its columns."""

import re
from collections.abc import Callable, Iterable

from bs4.element import PageElement, Tag

from rollbook_site.book.nodes import Inline, Node, node, text_of

# Widths are counted in letters. This many fit across one column of the page, in a table's type.
COLUMN_WIDTH = 56
PAGE_WIDTH = 116
_CELL_PADDING = 2
# A column of sentences is hard to read if it is narrower than this.
_NARROWEST_PROSE = 12
_LONGEST_FIGURE = 9
_LONGEST_UNBROKEN_CELL = 300
# A longer table may run on into the next column, under its headings again.
_MOST_LINES_KEPT_TOGETHER = 18


def read_table(table: Tag, read_line: Callable[[Iterable[PageElement]], Inline]) -> Node:
    rows = table.find_all("tr")
    cells = [[_cell(cell, read_line) for cell in row.find_all(("th", "td"))] for row in rows]
    head_rows = len(table.thead.find_all("tr")) if table.thead else 0
    head, body = cells[:head_rows], cells[head_rows:]
    count = _number_columns(cells)
    is_upright = "rb-attitudes" not in table.get_attribute_list("class")
    measured = [cell for row in (cells if is_upright else body) for cell in row if cell["across"] == 1]
    texts = [[_words(cell) for cell in measured if cell["column"] == at] or [""] for at in range(count)]
    most = [max(map(len, column)) + _CELL_PADDING for column in texts]
    least = [
        max(min(_NARROWEST_PROSE, widest) if widest > 2 * _NARROWEST_PROSE else 0, _longest_word(column))
        for column, widest in zip(texts, most, strict=True)
    ]
    is_wide = sum(least) > COLUMN_WIDTH * 1.15
    room = PAGE_WIDTH if is_wide else COLUMN_WIDTH
    widths = _share(room, least, most)
    lines = sum(
        max((len(_words(cell)) // widths[cell["column"]] + 1 for cell in row), default=1) for row in body
    )
    return node(
        "table",
        body,
        head=head,
        caption=read_line(table.caption or ()),
        widths=widths,
        centred=[_holds_figures(body, at) for at in range(count)],
        scale=min(1, room / max(1, sum(least))),
        is_wide=is_wide,
        is_upright=is_upright,
        is_long=lines > _MOST_LINES_KEPT_TOGETHER,
    )


def _cell(cell: Tag, read_line: Callable[[Iterable[PageElement]], Inline]) -> Node:
    classes = " ".join(cell.get_attribute_list("class"))
    shade = re.search(r"rb-shade-([0-9])", classes)
    strength = re.search(r"--strength: ([0-9]+)", str(cell.get("style", "")))
    align = re.search(r"text-align: ?(left|center|right)", str(cell.get("style", "")))
    return node(
        "cell",
        read_line(cell.children),
        is_heading=cell.name == "th",
        across=int(str(cell.get("colspan", "1"))),
        down=int(str(cell.get("rowspan", "1"))),
        shade=min(4, int(found[1])) if (found := shade or strength) else 0,
        is_tall=len(cell.get_text()) > _LONGEST_UNBROKEN_CELL,
        is_cold="__cold" in classes,
        align=align[1] if align else "",
    )


def _number_columns(rows: list[list[Node]]) -> int:
    """Gives each cell its `column`, allowing for cells that span others, and returns how many there are."""
    taken: set[tuple[int, int]] = set()
    for y, row in enumerate(rows):
        x = 0
        for cell in row:
            while (x, y) in taken:
                x += 1
            cell["column"] = x
            taken |= {(x + i, y + j) for i in range(cell["across"]) for j in range(cell["down"])}
    return max((x + 1 for x, _ in taken), default=1)


def _words(cell: Node) -> str:
    """A cell's text, with room for the page references that its links may be given."""
    return " ".join(
        text_of(each) + (" (p.00)" if isinstance(each, dict) and each["type"] == "link" else "")
        for each in cell["body"]
    )


def _longest_word(texts: list[str]) -> int:
    return max(len(word) for text in texts for word in re.split(r"[ \u200b]", text)) + _CELL_PADDING


def _share(room: int, least: list[int], most: list[int]) -> list[float]:
    """Each column gets its longest word, and what is left goes first to those that need little more."""
    widths = [float(each) for each in least]
    wanting = sorted(range(len(least)), key=lambda at: most[at] - least[at])
    for place, at in enumerate(wanting):
        rest = [max(0, most[each] - least[each]) ** 0.5 for each in wanting[place:]]
        spare = max(0, room - sum(widths))
        widths[at] += min(rest[0] ** 2, spare * rest[0] / (sum(rest) or 1))
    spare = max(0, room - sum(widths))
    return [width + spare / len(widths) for width in widths]


def _holds_figures(body: list[list[Node]], column: int) -> bool:
    texts = [text_of(cell) for row in body for cell in row if cell["column"] == column]
    is_short = all(len(text) <= _LONGEST_FIGURE for text in texts)
    return (
        is_short
        and any(re.search("[0-9]", text) for text in texts)
        and (column > 0 or len(max(texts, key=len)) < 6)
    )
