"""Reads a skill tree as the site has laid it out: percentages across the page, and pixels down it."""

import re
from collections.abc import Callable, Iterable

from bs4.element import PageElement, Tag

from rollbook_site.book.nodes import Inline, Node, node
from rollbook_site.site.tree_layout import NODE_HEIGHT


def read_tree(
    tree: Tag, read_line: Callable[[Iterable[PageElement]], Inline], address: Callable[[str], str]
) -> Node:
    boxes = [
        node(
            "tree-box",
            [node("link", read_line(box.children), to=address(str(box["href"])), in_prose=False)],
            is_draft="rb-tree__node--draft" in box.get_attribute_list("class"),
            **_position(box),
        )
        for box in tree.select(".rb-tree__node")
    ]
    return node(
        "tree",
        boxes,
        labels=[
            node("tree-label", read_line(each), **_position(each)) for each in tree.select(".rb-tree__label")
        ],
        lines=[
            {"steps": _steps(str(path["d"])), "is_dashed": path.has_attr("class")} for path in tree("path")
        ],
        box_height=NODE_HEIGHT,
        **_position(tree),
    )


def _position(tag: Tag) -> dict[str, float]:
    return {name: float(value) for name, value in re.findall(r"(\w+): (-?[0-9.]+)", str(tag["style"]))}


def _steps(path: str) -> list[list[float]]:
    """An SVG path of M, V and C commands, as points: one for a move or a line, and three for a curve."""
    steps: list[list[float]] = []
    for command, numbers in re.findall(r"([MVC])([^MVC]+)", path):
        values = [float(each) for each in numbers.split()]
        steps.append([steps[-1][-2], *values] if command == "V" else values)
    return steps
