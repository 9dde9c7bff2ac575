"""Q*'s table, gathered for the shared GM screen."""

from functools import partial

from rollbook.games.qstar.character.kit import KIT
from rollbook.games.qstar.table import attacks, awards, deeds, foes, rounds, screen
from rollbook.games.qstar.table.state import QStarTable
from rollbook.rules.views.screens import Tab
from rollbook.rules.tables.table import TableRules

RULES = TableRules(
    model=QStarTable,
    characters=KIT,
    foe=foes.foe,
    glance=screen.glance,
    initiative=rounds.initiative,
    start_fight=rounds.start_fight,
    end_fight=rounds.end_fight,
    start_turn=rounds.start_turn,
    end_turn=rounds.end_turn,
    turn_blocks=screen.turn_blocks,
    row_button=screen.row_button,
    member_buttons=screen.member_buttons,
    tabs=lambda seats: [Tab("awards", "Awards", partial(awards.awards_tab, seats))],
    actions={
        "attack": attacks.attack,
        "treat": deeds.treat,
        "contest": deeds.contest,
        "condition": deeds.condition,
        "award": awards.award,
    },
)
