"""Writes an SVG afresh with only what draws, so that it can neither run a script nor call another host.

A browser runs no script in an `<img>`, but it does when the picture is opened at its own address.
"""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.parsers import expat

from rollbook import RollbookError
from rollbook_site.pictures.folder import MOST_SVG_BYTES

MOST_DEPTH = 100
LONGEST_ENTITY = 100

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_DRAWING = frozenset(
    """svg g defs symbol use switch title desc style path rect circle ellipse line polyline polygon image
    text tspan textPath marker pattern clipPath mask linearGradient radialGradient stop filter feBlend
    feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
    feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge
    feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile
    feTurbulence""".split()  # noqa: SIM905
)
_EMBEDDED = r"data:(?:image/(?:png|jpeg|gif|webp)|font/[\w-]+|application/(?:x-)?font-[\w-]+)[;,]"
_OWN_REFERENCE = re.compile(rf"#|{_EMBEDDED}", re.IGNORECASE)
_OUTSIDE_URL = rf"""url\((?!\s{{0,40}}['"]?(?:#|{_EMBEDDED}))"""
_FETCHING_RULE = re.compile(
    rf"""@import(?:"[^"]{{0,500}}"|'[^']{{0,500}}'|[^;]){{0,500}};?|{_OUTSIDE_URL}[^)]*\)?""", re.IGNORECASE
)
# Every way that CSS has to fetch. A backslash could spell any of them.
_MAY_FETCH = re.compile(rf"\\|@import|(?:image|image-set|src)\(|{_OUTSIDE_URL}", re.IGNORECASE)
_LENGTH = re.compile(r"\s*(\d{1,9}(?:\.\d*)?|\.\d+)\s*(px|pt|pc|mm|cm|in|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


@dataclass(frozen=True)
class CleanSvg:
    """`removed` says what was left out that may have mattered, with the line where each first stood."""

    data: bytes
    width: int
    height: int
    removed: dict[str, int]


def clean_svg(data: bytes) -> CleanSvg:
    reader = _Reader()
    try:
        reader.parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise RollbookError(f"is not a well-formed SVG ({error}); export it again") from None
    root = reader.root
    width, height = _set_size(root)
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    cleaned = tostring(root, encoding="unicode").encode()
    if len(cleaned) > 2 * MOST_SVG_BYTES:
        raise RollbookError("grows too large once its entities are written out; export it as a plain SVG")
    return CleanSvg(cleaned, width, height, reader.removed)


class _Reader:
    """Copies the allowed elements and attributes into a new tree."""

    def __init__(self) -> None:
        self.root = Element("svg")
        self.removed: dict[str, int] = {}
        # The open elements. One that is left out, with all that it holds, is None.
        self._open: list[Element | None] = []
        self._text: list[str] = []
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.specified_attributes = self.parser.buffer_text = True
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler = self._text.append
        self.parser.EntityDeclHandler = self._check_entity

    def _check_entity(self, _name: str, _is_parameter: bool, value: str | None, *_rest: object) -> None:
        """Illustrator names its namespaces with short entities. Others can read files or fill memory."""
        if value is None or len(value) > LONGEST_ENTITY or "&" in value or "<" in value:
            raise RollbookError("declares an XML entity that is not a short name; export it as a plain SVG")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._flush_text()
        namespace, _, tag = name.rpartition(" ")
        is_svg = namespace in (_SVG, "")
        if len(self._open) >= MOST_DEPTH:
            raise RollbookError(f"nests deeper than the limit of {MOST_DEPTH}; ungroup it, or export a PNG")
        if not self._open and not (is_svg and tag == "svg"):
            raise RollbookError("is not an SVG inside; export it again")
        element = None if self._open else self.root
        if self._open and (parent := self._open[-1]) is not None:
            if is_svg and tag == "a" and parent.tag != "style":
                self._note("a link")
                element, attributes = SubElement(parent, _stand_in_for_link(parent)), _unlinked(attributes)
            elif is_svg and tag in _DRAWING and parent.tag != "style":
                element = SubElement(parent, tag)
            elif tag == "script" or (is_svg and tag != "metadata"):
                self._note("a script" if tag == "script" else f"<{tag[:40]}>")
        if element is not None:
            self._copy_attributes(attributes, element)
        self._open.append(element)

    def _copy_attributes(self, attributes: dict[str, str], element: Element) -> None:
        for name, value in attributes.items():
            if name in ("href", f"{_XLINK} href"):
                if _OWN_REFERENCE.match(value):
                    element.set("xlink:href", value)
                else:
                    self._note("a reference to another file")
            elif name == _XML_SPACE:
                element.set("xml:space", value)
            elif name.lower().startswith("on"):
                self._note("a script")
            # An attribute of another namespace is an editor's own note.
            elif " " not in name and not name.startswith("data-"):
                element.set(name, self._without_fetching(value))

    def _end(self, _name: str) -> None:
        self._flush_text()
        element = self._open.pop()
        if element is not None and element.tag == "style":
            element.text = self._without_fetching(element.text or "")

    def _flush_text(self) -> None:
        text, element = "".join(self._text), self._open[-1] if self._open else None
        self._text.clear()
        if element is not None and len(element):
            element[-1].tail = (element[-1].tail or "") + text
        elif element is not None:
            element.text = (element.text or "") + text

    def _without_fetching(self, css: str) -> str:
        if not _MAY_FETCH.search(css):
            return css
        self._note("a style that may fetch another file")
        rest = _FETCHING_RULE.sub(lambda rule: "" if rule[0].startswith("@") else "none", css)
        return "" if _MAY_FETCH.search(rest) else rest

    def _note(self, what: str) -> None:
        self.removed.setdefault(what, self.parser.CurrentLineNumber)


def _stand_in_for_link(parent: Element) -> str:
    return "tspan" if parent.tag in ("text", "tspan", "textPath") else "g"


def _unlinked(attributes: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in attributes.items() if name.split()[-1] not in ("href", "ping")}


def _set_size(root: Element) -> tuple[int, int]:
    """Gives the root a size in pixels and a `viewBox`, so that a page can keep room for it and scale it."""
    given = [_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height")]
    size = [float(length[1]) * _PIXELS[length[2]] for length in given if length]
    box = [_LENGTH.fullmatch(part) for part in root.get("viewBox", "").replace(",", " ").split()[2:]]
    if len(size) < 2:
        size = [float(length[1]) for length in box if length]
    if len(size) != 2 or not all(size):
        raise RollbookError('has no size; give its <svg> a viewBox, as in viewBox="0 0 400 300"')
    width, height = (max(1, round(length)) for length in size)
    root.attrib.setdefault("viewBox", f"0 0 {size[0]:g} {size[1]:g}")
    root.attrib |= {"width": str(width), "height": str(height)}
    return width, height
