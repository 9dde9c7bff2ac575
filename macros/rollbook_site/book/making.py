"""Makes one game's book, from its pages to the bytes of the PDF."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from string import ascii_uppercase
from typing import Any

from rollbook_site.book import front_matter
from rollbook_site.book.blank_sheet import blank_sheet
from rollbook_site.book.chapters import Chapter, chapters_of
from rollbook_site.book.colours import colours_of
from rollbook_site.book.columns import balance, bands_of, keep_together
from rollbook_site.book.flaws import flaws_of
from rollbook_site.book.index import index_of, mark_uses
from rollbook_site.book.nodes import node, walk
from rollbook_site.book.references import place_anchors, resolve_links
from rollbook_site.book.repeats import point_to_repeated_odds
from rollbook_site.book.typesetting import typesetter
from rollbook_site.pictures.logo import make_logo
from rollbook_site.pictures.picture_file import PictureFile
from rollbook_site.site.whole_site import Site

# A picture is never enlarged beyond the size that a browser shows it at.
_POINTS_TO_THE_PIXEL = 0.75


@dataclass(frozen=True)
class Book:
    pdf: bytes
    pages: int


def make_book(site: Site, game_id: str, paper: str, warn: Callable[[str], object]) -> Book:
    """`paper` is `a4` or `letter`. `warn` is told of whatever will not print well."""
    rulebook = site.games[game_id].book
    chapters = chapters_of(site, game_id)
    point_to_repeated_odds(chapters)
    sheet_anchor, index_anchor = f"{game_id}/sheet/", "#index"
    anchors = {*place_anchors(chapters), sheet_anchor}
    resolve_links(chapters, anchors)
    mark_uses(chapters)
    pictures = _Pictures()
    for each in walk([chapter.body for chapter in chapters]):
        if each["type"] == "picture":
            each |= pictures.add(site.pictures.at(each["src"]))
    logo = site.pictures.logo and {
        **pictures.add(site.pictures.logo),
        "is_dark": make_logo(site.pictures.logo, accent="", header="black").is_dark,
    }
    bands, contents = [], []
    for chapter, (kind, number) in zip(chapters, _numbers(chapters), strict=True):
        opening = node(
            "opening",
            chapter.summary,
            title=chapter.title,
            number=f"{kind} {number}",
            anchors=chapter.anchors,
        )
        bands += bands_of(opening, chapter.body)
        contents.append(front_matter.contents_line(chapter.title, chapter.anchors[0], number, chapter.body))
    contents += [
        front_matter.contents_line("Index", index_anchor),
        front_matter.contents_line("Character sheet", sheet_anchor),
    ]
    data = {
        "cover": {**front_matter.cover(site, rulebook, chapters), "logo": logo},
        "authors": rulebook.game.authors,
        "credits": front_matter.credits_page(site, chapters),
        "contents": contents,
        "bands": bands,
        "index": index_of(rulebook, anchors),
        "index_anchor": index_anchor,
        "sheet": {**blank_sheet(rulebook), "to": sheet_anchor},
    }
    for blocks in (data["credits"], *(band[part] for band in bands for part in ("above", "body"))):
        keep_together(blocks)
    for flaw in flaws_of(data, chapters):
        warn(flaw)
    with typesetter({"paper": paper, **colours_of(rulebook, site.own)}, pictures.files) as typst:
        index_title = bands_of(node("opening", title="Index", number="", anchors=[]), [])
        data["index_start"] = balance([*bands, *index_title], typst.try_bands)
        return Book(*typst.pdf(data))


class _Pictures:
    """The files that Typst may read. Their names are ours, so no path of an author's reaches it."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._names: dict[str, str] = {}

    def add(self, picture: PictureFile) -> dict[str, Any]:
        largest = picture.largest
        if largest.address not in self._names:
            data, suffix = picture.for_print()
            name = self._names[largest.address] = f"picture-{len(self.files)}.{suffix}"
            self.files[name] = data
        return {
            "file": self._names[largest.address],
            "shape": largest.width / largest.height,
            "most_width": largest.width * _POINTS_TO_THE_PIXEL,
        }


def _numbers(chapters: Sequence[Chapter]) -> Iterator[tuple[str, str]]:
    numbers, letters = count(1), iter(ascii_uppercase)
    for chapter in chapters:
        yield ("Appendix", next(letters)) if chapter.is_appendix else ("Chapter", str(next(numbers)))
