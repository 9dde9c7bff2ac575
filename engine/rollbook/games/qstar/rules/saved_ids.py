"""The fields of a Q* character and table that hold an entry's id, and so follow its `former_ids`."""

from rollbook.games.qstar.rules.state import STEPS
from rollbook.rules.content import Rulebook
from rollbook.rules.names import POOL_COLLECTIONS
from rollbook.rules.play.former_ids import SavedIds, addresses, fields, id_in, items, mapping


def saved_ids(book: Rulebook) -> SavedIds:
    pool = id_in(book, *POOL_COLLECTIONS)
    with_a_skill = items(fields({"skill": pool}))
    amounts = mapping(id_in(book, "acquisitions", unless=book.game.resources))
    return SavedIds(
        character={
            "resources": amounts,
            "granted_steps": mapping(pool),
            "weapons": with_a_skill,
            "gear": items(fields({"weapon": fields({"skill": pool}), "listed_as": addresses(book)})),
            "tasks": with_a_skill,
        },
        effect={"on_end": amounts},
        table={"weapons": mapping(values=with_a_skill)},
        limited=("perks",),
        names={
            "{}": (*POOL_COLLECTIONS, "acquisitions"),
            "{}" + STEPS: POOL_COLLECTIONS,
            "die.{}": POOL_COLLECTIONS,
            "max-{}": ("acquisitions",),
        },
    )
