"""Death:Shatter, as the rest of Rollbook sees it."""

from importlib import import_module

from rollbook.games.death_shatter import findings, rehearsal, roller, soundness
from rollbook.games.death_shatter.character.kit import KIT
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.game_code import GameCode

CODE = GameCode(
    book_type=DeathShatter,
    figures=("bad-luck-bands", "dc-chances", "dispositions"),
    faults=soundness.faults,
    rehearsal=rehearsal.faults,
    findings=findings.findings,
    operations={"check.preview": roller.preview, "check.roll": roller.roll},
    dice_request=roller.pool_request,
    characters=KIT,
    table=lambda: import_module("rollbook.games.death_shatter.table.rules").RULES,
)
