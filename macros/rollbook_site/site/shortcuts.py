"""The two parts of a game that the thumb bar and the home page lead to, besides its roller and sheet."""

from typing import Any, NamedTuple

from rollbook_site.site.game_site import GameSite


class Shortcut(NamedTuple):
    """`path` is within the game, and `icon` names a Material Design icon."""

    path: str
    icon: str
    label: str


def shortcuts(game: GameSite[Any]) -> tuple[Shortcut, ...]:
    """The rules, or the front page of a game that has no such list, and then its main list, if it has any."""
    lists = game.book.game.collections
    rules = Shortcut("rules/" if "rules" in lists else "", "book-open-variant", "Rules")
    if "skills" in lists:
        return rules, Shortcut("skills/", "lightning-bolt", lists["skills"].name)
    others = [name for name in (*game.LEADING, *lists) if name in lists and name not in ("rules", "terms")]
    return rules, *(Shortcut(f"{name}/", "format-list-bulleted", lists[name].name) for name in others[:1])
