"""The fields of a Dead-Ringer and a campaign that hold an entry's id, and so follow its `former_ids`."""

from typing import Any

from rollbook.rules.content import Rulebook
from rollbook.rules.names import POOL_COLLECTIONS
from rollbook.rules.play.former_ids import SavedIds, addresses, fields, id_in, items, mapping

_CIRCLES = ("patrons", "factions")
# An effect lasts until one of these, or until the next use of a skill.
_MOMENTS = ("attack", "damage", "roll", "turn", "turn-end", "fight", "day")


def saved_ids(book: Rulebook) -> SavedIds:
    pool, address = id_in(book, *POOL_COLLECTIONS), addresses(book)
    listed = items(fields({"listed_as": address}))

    def course(saved: Any) -> Any:
        """A study's subject is the player's own words."""
        is_study = isinstance(saved, dict) and saved.get("kind") == "study"
        return saved if is_study else fields({"subject": pool, "pick": pool})(saved)

    return SavedIds(
        character={
            **dict.fromkeys(("starting_mastery", "gained", "mastery", "drained", "owed"), mapping(pool)),
            "free_picks": mapping(pool, pool),
            "loadout": id_in(book, "patrons"),
            "later_patrons": items(id_in(book, "patrons")),
            "later_resolve_stat": pool,
            "course": course,
            "reputation": mapping(id_in(book, *_CIRCLES)),
            "weapons": listed,
            "armor": listed,
            "gear": listed,
        },
        effect={"until": items(id_in(book, "skills", unless=_MOMENTS))},
        limited=("skills",),
        names={
            **dict.fromkeys(("known.{}", "mastery.{}", "base.{}", "free-{}"), POOL_COLLECTIONS),
            "reputation-{}": _CIRCLES,
        },
    )
