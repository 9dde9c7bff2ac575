"""Death:Shatter, as the rest of Rollbook sees it."""

from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.game_code import GameCode

CODE = GameCode(
    package="rollbook.games.death_shatter",
    book_type=DeathShatter,
    figures=("bad-luck-bands", "dc-chances", "dispositions"),
    merge_rules={
        **dict.fromkeys(("starting_mastery", "gained", "mastery", "drained", "reputation", "day"), "sum"),
        **dict.fromkeys(("owed", "weapons.uses", "gear.count"), "sum"),
        **dict.fromkeys(("course", "dropped_credits"), "pays-out"),
        **dict.fromkeys(("weapons", "armor", "gear"), "goods"),
        "later_patrons": "whole",
        # Two copies are not worth a question over a number that changes with every roll.
        "sheet_dc": "most",
        "armor.is_worn": "one-item",
    },
    field_labels={
        "free_picks": "The free pick of {}",
        "starting_mastery": "Starting Mastery in {}",
        "mastery": "Mastery gained in {}",
        "gained": "Dice gained in {}",
        "drained": "Dice drained from {}",
        "owed": "Dice to be drained from {} after sleep",
        "reputation": "Reputation gained with {}",
        "later_patrons": "New patron",
        "later_resolve_stat": "New Resolve stat",
        "course": "Training",
        "day": "Days of downtime",
        "sheet_dc": "The DC on the sheet",
        "loadout": "The loadout that was taken",
        "wage": "Daily wage",
        "dropped_credits.id": "pile of dropped credits",
    },
    fields_behind_numbers=("gained",),
)
