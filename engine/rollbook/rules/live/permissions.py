"""Which of a table's actions a player may take. They take each of them as their own character."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.rules.mechanics import Stats
from rollbook.rules.request import Json
from rollbook.rules.views.common_forms import SAVED_FORMS
from rollbook.rules.views.kits import AnySession, TableKit
from rollbook.rules.views.member_rows import SET_CONDITION
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Button

AS_MEMBER = "as-member"
# These change nothing in play, so a player's own device does them, and the table merges the result.
OWN_DEVICE_ACTIONS = (*SAVED_FORMS, "pin")


def player_actions(kit: TableKit[AnySession, Stats]) -> set[str]:
    return {AS_MEMBER, SET_CONDITION, "move", *kit.replaces.values(), *kit.player_actions}


def as_table_action(
    kit: TableKit[AnySession, Stats], member: str, action: str, args: Mapping[str, object]
) -> tuple[str, Json]:
    """A player's command as the table's. It may be a button of their own sheet, which names no `member`."""
    if args.get("member", member) != member:
        raise RollbookError("You can act only as your own character.")
    # The form of a sheet's button gains a `member`, and is then confirmed under the sheet's name for it.
    is_tables = "member" in args and "do" not in args and action in player_actions(kit)
    if action in kit.characters.all_actions and not is_tables:
        action, args = AS_MEMBER, {**args, "do": action}
    if action == AS_MEMBER and (own := kit.replaces.get(str(args.get("do")))):
        action, args = own, {key: value for key, value in args.items() if key != "do"}
    if action not in player_actions(kit):
        raise RollbookError("Only the GM can do that.")
    return action, {**args, "member": member}


def check_actor(plan: Plan, member: str) -> None:
    """For example, a member's turn button starts a fight in some games."""
    if plan.actor != member:
        raise RollbookError(f"Only the GM can do that: {plan.title}.")


def needing_the_gm(session: AnySession, plan: Plan, action: str, args: Mapping[str, object]) -> list[str]:
    """The objections to what the GM could do freely, and a player may only ask for."""
    turn = session.table.turn
    if action == "move" and turn and (turn != plan.actor or args.get("place")):
        return ["In a fight, you move your token on your own turn, and spend movement on it."]
    if action == AS_MEMBER and args.get("do") == "allow-build":
        return ["Only the GM can allow a build that breaks the rules."]
    return [plan.needs_the_gm] if plan.needs_the_gm else []


def own_buttons(
    kit: TableKit[AnySession, Stats], member: str, buttons: Iterable[Button], turn: str
) -> list[Button]:
    """Those of the GM screen's buttons that are this member's. One that names nobody is for the turn."""
    allowed = player_actions(kit)
    return [
        replace(each, args={**each.args, "member": member})
        for each in buttons
        if each.action in allowed and each.args.get("member", turn) == member
    ]
