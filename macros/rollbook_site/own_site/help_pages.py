"""The help pages of a project's site, which are the manual's guides for players and GMs.

In those guides, `<!--ours-->` and `<!--/ours-->` enclose what is only about Rollbook or its built-in games.
"""

import re
from typing import Any, NamedTuple

from rollbook_site import project

FOLDER = "help"


class HelpPage(NamedTuple):
    title: str
    summary: str
    asks: tuple[str, ...]


HELP_PAGES = {
    "players": HelpPage(
        "Player's guide",
        "How to read, roll, build a character and keep it safe on this site.",
        ("help", "how to use this site", "I lost my character"),
    ),
    "gms": HelpPage(
        "GM's guide", "How to run a fight on the GM screen.", ("help with the GM screen", "seat a player")
    ),
    "live-table": HelpPage(
        "The live table",
        "How every phone joins the same fight.",
        ("invite players", "join a table", "play together"),
    ),
    "dice": HelpPage(
        "Dice notation", "How to type a roll such as 2d6+3 or 4d6dl1.", ("dice syntax", "how to type dice")
    ),
}

_OURS = re.compile(r"<!--ours-->.*?<!--/ours-->", re.DOTALL)
_MARK = re.compile(r"<!--/?ours-->")
_LINK_IN_MANUAL = re.compile(r"\[([^\]]+)\]\(([\w-]+)\.md[^)]*\)")


def help_sources() -> dict[str, str]:
    """Each page's Markdown, by the name of its source."""
    return {f"{FOLDER}/{name}.md": _markdown(name) for name in HELP_PAGES}


def help_documents() -> list[dict[str, Any]]:
    """The pages as search lists them."""
    return [
        {
            "url": f"{FOLDER}/{name}/",
            "name": title,
            "type": "page",
            "kind": "Help",
            "summary": summary,
            "asks": asks,
        }
        for name, (title, summary, asks) in HELP_PAGES.items()
    ]


def without_marks(markdown: str) -> str:
    """A guide for Rollbook's own site. Markdown would take a line that opens with a mark for HTML."""
    return _MARK.sub("", markdown)


def _markdown(name: str) -> str:
    guide = (project.ROOT / "docs" / "manual" / f"{name}.md").read_text(encoding="utf-8")
    body = _OURS.sub("", guide.partition("\n")[2])
    # The rest of the manual is not published, so a link to it keeps only its words.
    body = _LINK_IN_MANUAL.sub(lambda link: link[0] if link[2] in HELP_PAGES else link[1], body)
    title, summary, _ = HELP_PAGES[name]
    return f"---\ndescription: {summary}\n---\n# {title}\n{body}"
