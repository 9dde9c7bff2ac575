"""Reads the manual's Markdown."""

import re

from rollbook_site import project

MANUAL = project.ROOT / "docs/manual"


def page(name):
    return (MANUAL / f"{name}.md").read_text(encoding="utf-8")


def blocks(name):
    """Each block of code, after its language."""
    return re.findall(r"```(\w+)\n(.*?)```", page(name), re.DOTALL)


def section(name, heading):
    """The text from a heading to the next one."""
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#+ |\Z)", page(name), re.DOTALL | re.MULTILINE)[1]


def rows(markdown):
    """The cells of each table row, without the headings."""
    bodies = re.findall(r"^\|[-:| ]+\|\n((?:\|.*\n?)+)", markdown, re.MULTILINE)
    return [[cell.strip() for cell in line.split("|")[1:-1]] for body in bodies for line in body.splitlines()]
