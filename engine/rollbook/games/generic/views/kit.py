"""Everything that the shared builder, sheet and command need of a YAML game."""

from rollbook.games.generic.rules import creation
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.update import GenericUpdate
from rollbook.games.generic.views import (
    advice,
    build_file,
    builder,
    builder_forms,
    clocks,
    gear,
    printed,
    sheet,
    sheet_forms,
    use_forms,
)
from rollbook.games.generic.views.narration import GenericNarrator
from rollbook.rules.views.builder_steps import FINISH, finish_action
from rollbook.rules.views.kits import CharacterKit
from rollbook.rules.views.plans import Action


def _clock_action(name: str) -> Action[GenericStats]:
    ask, words = clocks.FORMS[name]
    return Action(lambda stats, form: ask(stats.book, stats.character.clocks, form), words)


KIT = CharacterKit(
    stats=GenericStats,
    update=GenericUpdate,
    narrator=GenericNarrator,
    actions={
        "use": Action(use_forms.use, ("entry", "stat")),
        "damage": Action(sheet_forms.damage, ("amount",)),
        "heal": Action(sheet_forms.heal, ("amount",)),
        "resource": Action(sheet_forms.change_resource, ("resource", "by")),
        "condition": Action(sheet_forms.condition, ("condition", "on")),
        "set-condition": Action(sheet_forms.set_condition, ("condition", "turns")),
        "next-turn": Action(sheet_forms.next_turn),
        "moment": Action(sheet_forms.pass_moment, ("moment",)),
        "change-stat": Action(sheet_forms.change_stat, ("stat", "by")),
        "forget": Action(sheet_forms.forget_entry, ("entry",)),
        "add-gear": Action(gear.add_gear, ("entry", "count")),
        "add-item": Action(gear.add_own_item, ("name", "count", "size")),
        "count-gear": Action(gear.count_gear, ("item", "by")),
        "stow": Action(gear.stow_gear, ("item", "stowed")),
        **gear.SHOP.actions(),
        **{name: _clock_action(name) for name in clocks.FORMS},
        "pick": Action(builder_forms.pick, ("pick", "entry")),
        "set-stat": Action(builder_forms.set_stat, ("stat", "value")),
        "points": Action(builder_forms.spend_points, ("budget", "stat", "points")),
        "roll-stats": Action(builder_forms.roll_stats, ("group",)),
        FINISH: finish_action(creation.finish),
    },
    from_build=build_file.from_build,
    random_build=build_file.random_build,
    builder=builder.builder,
    sheet=sheet.sheet,
    printed=printed.printed,
    advice=advice.advice,
)
