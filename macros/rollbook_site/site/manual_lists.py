"""The manual's lists of operations and actions, as Markdown. They are read from the engine itself."""

from collections.abc import Iterable, Sequence

from rollbook.api import dice_requests, job_requests, live
from rollbook.api.character_requests import CharacterHandler
from rollbook.api.table_requests import TableHandler
from rollbook.games import game_code
from rollbook.rules.views.table_forms import TableForms

# The request handler answers these itself, so no game lists them.
_HISTORY_ACTIONS = ("undo", "redo")


def operation_list(game_ids: Iterable[str]) -> str:
    rollers = dict.fromkeys(name for game_id in game_ids for name in game_code(game_id).operations)
    groups = {
        "Typed dice": list(dice_requests.OPERATIONS),
        "A page's roller": list(rollers),
        "A character": [f"character.{name}" for name in CharacterHandler.operations],
        "A table": [f"table.{name}" for name in TableHandler.operations],
        "A live table": [f"live.{name}" for name in live.OPERATIONS],
        "Long work": list(job_requests.OPERATIONS),
    }
    return _table(("For", "Operations"), ((group, _codes(names)) for group, names in groups.items()))


def sheet_action_list(game_id: str) -> str:
    code = game_code(game_id)
    replaced = code.table().replaces
    words: dict[str, Sequence[str]] = {name: each.words for name, each in code.characters.all_actions.items()}
    words |= dict.fromkeys(_HISTORY_ACTIONS, ())
    return _table(
        ("Action", "Main values", "At a table, it runs"),
        (
            (f"`{name}`", _codes(words[name]), f"`{replaced[name]}`" if name in replaced else "")
            for name in sorted(words)
        ),
    )


def table_action_list(game_id: str) -> str:
    kit = game_code(game_id).table()
    shared = {*TableForms(kit).actions(), "join", *_HISTORY_ACTIONS} - set(kit.actions)
    return _table(
        ("From", "Actions"),
        (("Every game", _codes(sorted(shared))), ("This game", _codes(sorted(kit.actions)))),
    )


def _codes(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))
