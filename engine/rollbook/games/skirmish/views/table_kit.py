"""Everything that the shared GM screen needs of Skirmish."""

from rollbook.games.skirmish.rules.table import SkirmishSession
from rollbook.games.skirmish.rules.update import SkirmishUpdate
from rollbook.games.skirmish.views import table_forms, table_screen
from rollbook.games.skirmish.views.kit import KIT
from rollbook.games.skirmish.views.sheet import hp_bar
from rollbook.rules.play import call
from rollbook.rules.views.kits import TableKit
from rollbook.rules.views.table_forms import own_turn_form

TABLE_KIT = TableKit(
    session=SkirmishSession,
    characters=KIT,
    actions={
        "attack": table_forms.attack,
        "support": table_forms.support,
        "use": table_forms.use,
        "roll": table_forms.roll_skill,
        "parting-blow": table_forms.parting_blow,
        "decline": table_forms.decline,
        "sheet-turn": own_turn_form(None),
    },
    foe_form=table_forms.foe_form,
    row_details=table_screen.row_details,
    health_bar=hp_bar,
    row_button=table_screen.row_button,
    untimed_condition=lambda key: call(SkirmishUpdate.set_condition, key, True),
    turn_blocks=table_screen.turn_blocks,
    member_buttons=table_screen.member_buttons,
    player_actions=("attack", "support", "decline"),
    replaces={"use": "use", "roll": "roll", "new-turn": "sheet-turn", "end-turn": "sheet-turn"},
)
