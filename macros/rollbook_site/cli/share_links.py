"""Unpacks the save in a share link, as `web/characters/packing.ts` does. Nothing is fetched."""

import base64
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress

from rollbook import RollbookError
from rollbook.rules.play.saves import LONGEST_SAVE

MOST_LINKS = 60

# A link may be wrapped over lines, so this also takes any words that follow it.
_PACKED = re.compile(r"#\s*c\s*=\s*([\w+/-][\w+/\s-]*)", re.ASCII)
_ESCAPE = re.compile(r"%([0-7][\da-f])", re.IGNORECASE)
_QUOTE_MARKS = re.compile(r"^[ \t]*>[> \t]*", re.MULTILINE)
# A link from release 0.1 could end in these, and chat apps drop them.
_LOST_ENDINGS = ("_", "-", "__", "_-", "-_", "--")
_MOST_BYTES = 4 * LONGEST_SAVE


def holds_link(message: str) -> bool:
    return bool(_packed_in(message))


def unpack_link(message: str) -> str:
    """The text of the one save that is linked to, in a link alone or in a chat message or an email."""
    found = _packed_in(message)
    if len(found) > MOST_LINKS:
        raise RollbookError(f"this holds more than the limit of {MOST_LINKS} links")
    texts = {packed: _unpacked(packed) for packed in found}
    for packed, text in texts.items():
        # A Markdown link may show a shortened copy of its own address.
        is_label = any(other != packed and other.startswith(packed.strip()) for other in found)
        if text is None and not is_label:
            raise RollbookError("this link is cut off or damaged; ask for it again, or for the file")
    saves = {text for text in texts.values() if text is not None}
    if len(saves) != 1:
        raise RollbookError(f"this holds links to {len(saves)} saves; give one link at a time")
    return saves.pop()


def _packed_in(message: str) -> list[str]:
    """What follows each `#c=`, without the escapes, invisible marks and `>` that apps add to a link."""
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), message)
    unwanted = {ord(each): None for each in set(text) if each == "\\" or unicodedata.category(each) == "Cf"}
    return list(dict.fromkeys(_PACKED.findall(_QUOTE_MARKS.sub("", text.translate(unwanted)))))


def _unpacked(packed: str) -> str | None:
    for candidate in _candidates(packed):
        # The stream marks its own end, so words after the link do no harm.
        stream = zlib.decompressobj()
        with suppress(zlib.error, ValueError):
            whole = candidate[:-1] if len(candidate) % 4 == 1 else candidate
            raw = stream.decompress(base64.urlsafe_b64decode(whole + "=="), _MOST_BYTES + 1)
            if len(raw) > _MOST_BYTES or (stream.eof and len(raw.decode()) > LONGEST_SAVE):
                raise RollbookError(
                    f"this link unpacks to more than the limit of {LONGEST_SAVE:,} characters"
                )
            if stream.eof:
                return raw.decode()
    return None


def _candidates(packed: str) -> Iterator[str]:
    words = packed.split()
    yield "".join(words)
    for stem in dict.fromkeys([words[0], "".join(words)]):
        yield from (stem + ending for ending in _LOST_ENDINGS if (len(stem) + len(ending)) % 4 == 0)
