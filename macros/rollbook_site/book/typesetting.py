"""Runs Typst. What an author wrote reaches it only as JSON, which the templates never evaluate."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import typst

from rollbook import RollbookError
from rollbook_site.book.columns import Trial
from rollbook_site.book.nodes import Node

_TEMPLATES = Path(__file__).with_name("typst")


@cache
def _fonts() -> typst.Fonts:
    """Only those inside Typst itself, so that a book is the same on every computer."""
    return typst.Fonts(include_system_fonts=False)


class Typesetter:
    """Typst can read nothing outside `folder`, which holds the templates and the book's pictures."""

    def __init__(self, folder: Path, style: Mapping[str, Any]) -> None:
        self.folder, self.style = folder, style

    def try_bands(self, bands: Sequence[Node], start: float) -> Trial:
        compiler = self._compiler("trial.typ", {"bands": bands, "start": start})
        trial: Trial = json.loads(compiler.query("<trial>", field="value", one=True))
        return trial

    def pdf(self, book: Mapping[str, Any]) -> tuple[bytes, int]:
        """The file, and how many pages it has."""
        compiler = self._compiler("book.typ", book)
        pdf, warnings = compiler.compile_with_warnings(format="pdf")
        # Typst only warns of this, and a book with wrong page numbers would look finished.
        if any("converge" in warning.message for warning in warnings):
            raise RollbookError("the book's page numbers would not settle; try the other --paper")
        assert isinstance(pdf, bytes)
        return pdf, json.loads(compiler.query("<page-count>", field="value", one=True))

    def _compiler(self, template: str, data: Mapping[str, Any]) -> typst.Compiler:
        inputs = {"style": json.dumps(self.style), "data": json.dumps(data)}
        return typst.Compiler(
            self.folder / template, root=self.folder, font_paths=_fonts(), sys_inputs=inputs
        )


@contextmanager
def typesetter(style: Mapping[str, Any], pictures: Mapping[str, bytes]) -> Iterator[Typesetter]:
    try:
        with tempfile.TemporaryDirectory(prefix="rollbook-") as folder:
            for template in _TEMPLATES.glob("*.typ"):
                shutil.copyfile(template, Path(folder, template.name))
            for name, picture in pictures.items():
                Path(folder, name).write_bytes(picture)
            yield Typesetter(Path(folder), style)
    except OSError as error:
        raise RollbookError(f"cannot write the book's working files: {error.strerror}") from None
    except RuntimeError as error:
        raise RollbookError(f"the book cannot be typeset: {error}") from error


def without_glyphs(characters: Iterable[str]) -> list[str]:
    """The characters that none of the fonts can draw.

    Typst draws a box for one and says nothing, except in an archival PDF, which it refuses. Its message
    quotes each line at fault, so each character gets a line.
    """
    codes = sorted({ord(each) for each in characters if not each.isascii() and not each.isspace()})
    lines = ["#set document(date: datetime.today())", *(f"\\u{{{code:x}}}" for code in codes)]
    try:
        typst.compile("\n\n".join(lines).encode(), font_paths=_fonts(), pdf_standards="a-2b")
    except typst.TypstError as error:
        quoted = re.findall(r"│ \\u\{([0-9a-f]+)\}", error.diagnostic)
        return [chr(int(code, 16)) for code in dict.fromkeys(quoted)]
    return []
