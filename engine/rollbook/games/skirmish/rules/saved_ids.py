"""The fields of a Skirmish character and table that hold an entry's id, and so follow its `former_ids`."""

from rollbook.rules.content import Rulebook
from rollbook.rules.play.former_ids import SavedIds, fields, id_in, items, mapping

_MOVES = ("actions", "abilities")


def saved_ids(book: Rulebook) -> SavedIds:
    move = id_in(book, *_MOVES)
    return SavedIds(
        character={"extra_actions": mapping(move), "openings": items(move)},
        table={"offers": items(fields({"move": move}))},
        limited=_MOVES,
        names={"{}": ("skills",), "spent.{}": ("skills",)},
    )
