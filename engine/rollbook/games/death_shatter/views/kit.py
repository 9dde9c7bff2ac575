"""Gathers what the builder, the sheet and the command line need of Death:Shatter."""

from rollbook.games.death_shatter.rules.creation import random_build
from rollbook.games.death_shatter.rules.inventory import with_loadout
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views import (
    advice,
    build_file,
    builder,
    equipment_forms,
    fight_forms,
    growth_forms,
    item_forms,
    loadouts,
    printed,
    sheet,
)
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.rules.views.kits import CharacterKit

KIT = CharacterKit(
    stats=DeadRingerStats,
    update=DeadRingerUpdate,
    narrator=DeathShatterNarrator,
    actions={**fight_forms.ACTIONS, **equipment_forms.ACTIONS, **growth_forms.ACTIONS, **item_forms.ACTIONS},
    from_build=build_file.from_build,
    random_build=random_build,
    builder=builder.builder,
    sheet=sheet.sheet,
    printed=printed.printed,
    advice=advice.advice,
    with_loadout=lambda stats: with_loadout(stats.book, stats.character),
    loadout_names=loadouts.contents,
)
