"""Death:Shatter, as the rest of Rollbook sees it."""

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.game_code import GameCode

CODE = GameCode(
    package="rollbook.games.death_shatter",
    book_type=DeathShatter,
    figures=("bad-luck-bands", "dc-chances", "dispositions"),
)
