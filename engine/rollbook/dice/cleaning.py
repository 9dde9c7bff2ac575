"""Normalises typed or pasted text to lower case, with plain signs in place of Unicode look-alikes.

Characters are mapped one by one. NFKC would be shorter, but it reads `1d6²` as `1d62`.
"""

import unicodedata
from collections.abc import Sequence

_LOOK_ALIKES = {
    **dict.fromkeys("−﹣⁃➖ー", "-"),
    **dict.fromkeys("×✕✖⨯∗⋅·﹡", "*"),
    **dict.fromkeys("÷∕⁄➗", "/"),
    **dict.fromkeys("➕﹢", "+"),
    **dict.fromkeys("≤≦⩽", "<="),
    **dict.fromkeys("≥≧⩾", ">="),
    **dict.fromkeys("。｡﹒।۔", "."),
    **dict.fromkeys("❗❕﹗", "!"),
    **dict.fromkeys("٪﹪", "%"),
    **dict.fromkeys("、،", ","),
    "【": "[",
    "】": "]",
}
_FULL_WIDTH_OFFSET = ord("！") - ord("!")
_LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
# These shape emoji and some scripts, so labels keep them.
_JOINERS = "\u200c\u200d"


def clean(text: str) -> tuple[str, Sequence[int]]:
    """The cleaned text, and where each of its characters and its end lie in the original."""
    if text.isascii():
        return text.lower(), range(len(text) + 1)
    cleaned: list[str] = []
    places: list[int] = []
    after_invisible = False
    for place, typed in enumerate(text):
        plain = _plain(typed)
        # An invisible space still parts two numbers.
        if after_invisible and plain.isdigit() and cleaned and cleaned[-1].isdigit():
            plain = " " + plain
        after_invisible = not plain
        cleaned += plain
        places += [place] * len(plain)
    return "".join(cleaned), [*places, len(text)]


def _plain(character: str) -> str:
    if "！" <= character <= "～":
        character = chr(ord(character) - _FULL_WIDTH_OFFSET)
    if character.isascii():
        return character.lower()
    if character in _LINE_BREAKS:
        return "\n"
    if character.isspace():
        return " "
    category = unicodedata.category(character)
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(character))
    return "-" if category == "Pd" else _LOOK_ALIKES.get(character, character)


def one_line(text: str) -> str:
    """A label or comment without line breaks, terminal escapes or direction overrides."""
    if not text.isprintable():
        text = "".join(
            character
            for character in text
            if character.isspace()
            or character in _JOINERS
            or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
        )
    return " ".join(text.split())
