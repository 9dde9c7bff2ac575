import contextlib
import io
import json
import re
from dataclasses import dataclass
from functools import cached_property

import pytest
from pypdf import PdfReader

from rollbook_site.cli import main


@dataclass
class Printed:
    """A book as a PDF reader sees it, and what the command said of it."""

    pdf: PdfReader
    result: dict

    @cached_property
    def lines(self):
        """Each page's lines, by page number."""
        texts = (page.extract_text().replace("\u2060", "").replace("\u200b", "") for page in self.pdf.pages)
        return {
            at: [" ".join(line.split()) for line in text.splitlines()] for at, text in enumerate(texts, 1)
        }

    def page(self, number):
        return " ".join(self.lines[number])

    @cached_property
    def text(self):
        return " ".join(map(self.page, self.lines))

    @cached_property
    def bookmarks(self):
        """Each bookmark's title and page number, in order."""

        def flat(items):
            for item in items:
                yield from flat(item) if isinstance(item, list) else [item]

        return [
            (each.title, self.pdf.get_destination_page_number(each) + 1) for each in flat(self.pdf.outline)
        ]

    def page_of(self, title):
        return dict(self.bookmarks)[title]

    def has_heading(self, number, name):
        """Whether a line of the page is this name, with at most a badge or a kind after it."""
        return any(re.fullmatch(rf"{re.escape(name)}( [A-Z][\w ·]*)?", line) for line in self.lines[number])


@pytest.fixture(scope="session")
def print_book():
    def run(out, *words):
        with contextlib.redirect_stdout(io.StringIO()) as said:
            assert main(["book", *map(str, words), "--out", str(out), "--json"]) == 0
        return Printed(PdfReader(out), json.loads(said.getvalue()))

    return run
