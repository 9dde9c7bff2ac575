"""Q*, as the rest of Rollbook sees it."""

from rollbook.games.qstar.model import QStar
from rollbook.rules.game_code import GameCode

CODE = GameCode(
    package="rollbook.games.qstar",
    book_type=QStar,
    figures=("circumstances", "fluencies", "ladder", "levels", "step-values", "task-chances"),
)
