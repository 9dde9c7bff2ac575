"""Q*'s table, gathered for the shared GM screen."""

from functools import partial

from rollbook.games.qstar.rules.table import QStarSession
from rollbook.games.qstar.views import attack_forms, table_forms, table_screen
from rollbook.games.qstar.views.kit import KIT
from rollbook.games.qstar.views.status import health_bar
from rollbook.rules.views.kits import TableKit
from rollbook.rules.views.screens import Tab
from rollbook.rules.views.table_forms import own_turn_form

TABLE_KIT = TableKit(
    session=QStarSession,
    characters=KIT,
    actions={
        "attack": attack_forms.attack,
        "treat": table_forms.treat,
        "contest": table_forms.contest,
        "condition": table_forms.condition,
        "award": table_forms.award,
        "sheet-turn": own_turn_form(KIT.actions["turn"].form),
        "take-action": table_forms.take_action,
        "own-attack": attack_forms.own_attack,
        "own-rest": table_forms.own_rest,
        "own-end-fight": table_forms.own_end_fight,
    },
    replaces={
        "turn": "sheet-turn",
        "end-fight": "own-end-fight",
        "attack": "own-attack",
        "take-action": "take-action",
        "sleep": "own-rest",
    },
    remarks_in_a_fight={
        "turn-order": "This roll does not change the table's order. To move someone, tap Place in the order."
    },
    player_actions=("attack", "treat", "contest", "condition"),
    public_actions=("award",),
    foe_form=attack_forms.foe_form,
    row_details=table_screen.row_details,
    health_bar=health_bar,
    row_button=table_screen.row_button,
    turn_blocks=table_screen.turn_blocks,
    member_buttons=table_screen.member_buttons,
    tabs=lambda session: [Tab("awards", "Awards", partial(table_screen.awards_tab, session))],
)
