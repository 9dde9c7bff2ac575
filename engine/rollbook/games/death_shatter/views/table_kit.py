"""Gathers what the GM screen needs of Death:Shatter."""

from functools import partial

from rollbook.games.death_shatter.model.labyrinths import LabyrinthPlan
from rollbook.games.death_shatter.rules.labyrinth_plans import add_plan
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views import (
    campaign_forms,
    exploring_forms,
    labyrinth_edit_forms,
    labyrinth_tab,
    table_forms,
    table_item_form,
    table_screen,
    turn_blocks,
)
from rollbook.games.death_shatter.views.foe_form import foe_form
from rollbook.games.death_shatter.views.kit import KIT
from rollbook.games.death_shatter.views.status import resolve_bar
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import Prepared, TableKit
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Tab
from rollbook.rules.views.table_forms import own_turn_form
from rollbook.rules.words import counted


def _generate_labyrinth(session: DeathShatterSession, form: Form) -> Plan:
    # It imports the simulator, which a fight never needs.
    from rollbook.games.death_shatter.views.generator_form import generate_labyrinth

    return generate_labyrinth(session, form)


TABLE_KIT = TableKit(
    session=DeathShatterSession,
    characters=KIT,
    actions={
        "attack": table_forms.attack,
        "use": table_forms.use,
        "use-item": table_item_form.use_item,
        "damage": table_forms.damage,
        "other-action": table_forms.other_action,
        "sheet-turn": own_turn_form(KIT.actions["next-turn"].form),
        "generate-labyrinth": _generate_labyrinth,
        **campaign_forms.ACTIONS,
        **exploring_forms.ACTIONS,
        **labyrinth_edit_forms.ACTIONS,
    },
    foe_form=foe_form,
    row_details=table_screen.row_details,
    seated_details=table_screen.seated_details,
    health_bar=resolve_bar,
    row_button=table_screen.row_button,
    fallen_button=table_screen.fallen_button,
    turn_blocks=lambda session, key: [
        *table_screen.fallen_blocks(session),
        *turn_blocks.turn_blocks(session, key),
    ],
    member_buttons=table_screen.member_buttons,
    tabs=lambda session: [
        *labyrinth_tab.tabs(session),
        Tab("campaign", "World", partial(table_screen.world_tab, session)),
    ],
    between_fights=labyrinth_tab.between_fights,
    start_button=labyrinth_tab.start_button,
    instead_of_next_turn=table_screen.instead_of_next_turn,
    map_pointer=labyrinth_tab.map_pointer,
    money=lambda stats: counted(stats["credits"], "credit"),
    replaces={
        "next-turn": "sheet-turn",
        "use-item": "use-item",
        "collect": "pick-up",
        **{name: name for name in ("attack", "use", "damage", "respawn", "go-home", "cairn-rest")},
    },
    prepared={
        "labyrinths": Prepared(
            noun="labyrinth", saved_in="labyrinth_plans", model=LabyrinthPlan, add=add_plan
        )
    },
    players_map=labyrinth_tab.players_map,
    player_actions=("other-action",),
    public_actions=(
        *("award", "pass-days", "gift", "reputation", "cairn", "seal", "respawn-all", "share-spoils"),
        *("enter-labyrinth", "run-labyrinth", "leave-labyrinth", "go-to-room", "fight-room", "take-loot"),
    ),
    hides=("next-turn", "cairn-rest"),
)
