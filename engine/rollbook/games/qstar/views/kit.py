"""Q*'s builder, sheet and actions, gathered for the shared requests."""

from rollbook.games.qstar.rules.creation import random_build
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.games.qstar.views import check_forms, creation_forms, fight_forms, growth_forms, inventory_forms
from rollbook.games.qstar.views.advice import advice
from rollbook.games.qstar.views.build_file import from_build
from rollbook.games.qstar.views.builder import builder
from rollbook.games.qstar.views.narration import QStarNarrator
from rollbook.games.qstar.views.printed import printed
from rollbook.games.qstar.views.sheet import sheet
from rollbook.rules.views.kits import CharacterKit

KIT = CharacterKit(
    stats=QStarStats,
    update=QStarUpdate,
    narrator=QStarNarrator,
    actions={
        **check_forms.ACTIONS,
        **fight_forms.ACTIONS,
        **inventory_forms.ACTIONS,
        **check_forms.TASK_ACTIONS,
        **growth_forms.ACTIONS,
        **creation_forms.ACTIONS,
    },
    from_build=from_build,
    random_build=random_build,
    builder=builder,
    sheet=sheet,
    printed=printed,
    advice=advice,
)
