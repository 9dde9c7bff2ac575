"""The games. Each is imported when first wanted, so that one game's reader does not wait for the rest."""

from importlib import import_module

from rollbook.errors import RollbookError
from rollbook.rules.game_code import GameCode
from rollbook.rules.names import nearest, slug

GAME_IDS = ("death-shatter", "qstar", "skirmish")
FLAGSHIP = GAME_IDS[0]


def meant_game(typed: str) -> str | None:
    """The id of a game as a person writes it, such as `Death:Shatter` or `Q*`."""
    letters = slug(typed.replace("*", "star")).replace("-", "")
    return next((key for key in GAME_IDS if key.replace("-", "") == letters), None)


def game_code(game_id: str) -> GameCode:
    if game_id not in GAME_IDS:
        raise RollbookError(f"there is no game '{game_id[:40]}'{nearest(game_id, GAME_IDS)}")
    code: GameCode = import_module(f"{__name__}.{game_id.replace('-', '_')}.code").CODE
    return code


def code_for(game_id: str) -> GameCode:
    """The code that runs any game: a built-in game's own, or else the one for games that are YAML alone."""
    if game_id in GAME_IDS:
        return game_code(game_id)
    code: GameCode = import_module(f"{__name__}.generic.code").CODE
    return code
