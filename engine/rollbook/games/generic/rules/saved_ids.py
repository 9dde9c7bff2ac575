"""The fields of a YAML game's character that hold an entry's id, and so follow its `former_ids`."""

from rollbook.rules.content import Rulebook
from rollbook.rules.play.former_ids import SavedIds, fields, id_in, items, mapping, text


def saved_ids(book: Rulebook) -> SavedIds:
    collections = tuple(book.custom)
    entry = id_in(book, *collections)
    stat = text(lambda key: f"max-{entry(key[4:])}" if key.startswith("max-") else entry(key))
    return SavedIds(
        character={
            **dict.fromkeys(("bases", "improved", "fixed", "taken", "resources"), mapping(stat)),
            "learned": items(entry),
            "gear": items(fields({"entry": entry})),
            "foe": entry,
        },
        limited=collections,
        names=dict.fromkeys(("{}", "has.{}", "taken.{}"), collections),
    )
