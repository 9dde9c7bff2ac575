"""Everything that the shared builder, sheet and command need of Skirmish."""

from rollbook.games.skirmish.rules import creation
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.update import SkirmishUpdate
from rollbook.games.skirmish.views import (
    advice,
    build_file,
    builder,
    character_forms,
    move_forms,
    printed,
    sheet,
)
from rollbook.games.skirmish.views.gear import add_gear
from rollbook.games.skirmish.views.narration import SkirmishNarrator
from rollbook.rules.views.builder_steps import FINISH, finish_action
from rollbook.rules.views.common_forms import pick_form
from rollbook.rules.views.kits import CharacterKit
from rollbook.rules.views.plans import Action

KIT = CharacterKit(
    stats=SkirmishStats,
    update=SkirmishUpdate,
    narrator=SkirmishNarrator,
    actions={
        "use": Action(move_forms.use, ("skill",)),
        "roll": Action(move_forms.roll_skill, ("skill", "dc")),
        "damage": Action(character_forms.damage, ("amount",)),
        "heal": Action(character_forms.heal, ("amount",)),
        "condition": Action(character_forms.condition, ("condition", "on")),
        "set-condition": Action(character_forms.set_condition, ("condition", "turns")),
        "opponent": Action(character_forms.opponent, ("bonus", "alone")),
        "new-turn": Action(character_forms.new_turn),
        "end-turn": Action(character_forms.end_turn),
        "new-combat": Action(character_forms.new_combat),
        "sleep": Action(character_forms.sleep),
        "profession": Action(pick_form("profession", "profession", "Profession"), ("profession",)),
        "points": Action(character_forms.spend_points, ("skill", "points")),
        FINISH: finish_action(creation.finish),
        "dogs": Action(character_forms.keep_dogs, ("count",)),
        "add-gear": Action(add_gear, ("item",)),
    },
    from_build=build_file.from_build,
    random_build=build_file.random_build,
    builder=builder.builder,
    sheet=sheet.sheet,
    printed=printed.printed,
    advice=advice.advice,
)
