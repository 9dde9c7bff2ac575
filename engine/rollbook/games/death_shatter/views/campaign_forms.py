"""The GM's forms for a labyrinth and for the time between sessions."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.rules import campaign, labyrinths, travel
from rollbook.games.death_shatter.rules.growth import DAYS_IN_A_WEEK
from rollbook.games.death_shatter.rules.labyrinth_plans import plan_of
from rollbook.games.death_shatter.rules.reputation import change_reputation
from rollbook.games.death_shatter.rules.state import MOST_CAIRNS, MOST_CREDITS
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views import fight_forms
from rollbook.games.death_shatter.views.growth_forms import MOST_DAYS, ask_reputation_change
from rollbook.games.death_shatter.views.labyrinth_words import left_behind_words
from rollbook.games.death_shatter.views.money_forms import MOST_SHARDS
from rollbook.games.death_shatter.views.problems import CAIRNS, LABYRINTHS
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play import call
from rollbook.rules.views.common_forms import set_fields
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.table_forms import choose_from_party, choose_member, for_member
from rollbook.rules.words import capital, counted, listing, signed

_EVERYONE = "everyone", "Everyone in the Gang"
_CAIRN_ACTIONS: Mapping[labyrinths.CairnAction, str] = {
    "honour": "Pay respects at",
    "hack": "Hack",
    "unplug": "Stop hacking",
    "dismantle": "Dismantle",
    "unlock": "Unlock",
}


def _enter(_session: DeathShatterSession, form: Form) -> Plan:
    name, cairns = (
        form.name("Name", "Labyrinth"),
        form.stepper("cairns", "Number of cairns, counting the last one", 3, 1, MOST_CAIRNS),
    )
    return Plan(
        f"Enter {name}",
        call(travel.enter, name, cairns),
        LABYRINTHS,
        remarks=["The last cairn is locked."],
    )


def _cairn_name(session: DeathShatterSession, number: int) -> str:
    if not (key := labyrinths.current(session).plan):
        return f"cairn {number}"
    return f"the cairn in {plan_of(session.table, key).cairn_rooms[number - 1].name}"


def _cairn(session: DeathShatterSession, form: Form) -> Plan:
    if not labyrinths.current(session).cairns:
        raise RollbookError("This labyrinth has no cairn.")
    number = form.stepper("cairn", "Cairn", 1, 1, len(labyrinths.current(session).cairns))
    action = form.one_of("deed", "Do", _CAIRN_ACTIONS)
    return Plan(
        f"{_CAIRN_ACTIONS[action]} {_cairn_name(session, number)}",
        call(labyrinths.use_cairn, number, action),
        CAIRNS,
        remarks=_dismantling_remarks(session, number) if action == "dismantle" else [],
    )


def _dismantling_remarks(session: DeathShatterSession, number: int) -> list[str]:
    if not labyrinths.current(session).plan:
        return []
    is_only_one = labyrinths.respawn_cairns(session) == [number]
    last = ["The Gang has rested at no other, so anyone who falls must go home."] if is_only_one else []
    return ["Nobody can rest or respawn at this cairn any more.", *last]


def _with_table_rule(
    action: str, rule: Callable[[DeathShatterSession, str], None]
) -> Callable[[DeathShatterSession, Form], Plan]:
    """A sheet's own form, with a rule that also does what follows for the labyrinth."""

    def ask(session: DeathShatterSession, form: Form) -> Plan:
        key = choose_member(session, form, "Who")
        return for_member(
            session, key, fight_forms.ACTIONS[action].form(session[key].stats, form), call(rule, key)
        )

    return ask


def choose_cairn(session: DeathShatterSession, form: Form) -> int:
    """One to respawn at, which starts at the last that the Gang rested at. It is 0 if there is none."""
    if not (numbers := labyrinths.respawn_cairns(session)):
        return 0
    cairns = {str(number): capital(_cairn_name(session, number)) for number in numbers}
    last = str(labyrinths.current(session).last_honoured)
    return int(form.choice("cairn", "At", cairns, last if last in cairns else [*cairns][-1]))


def rejoining(session: DeathShatterSession) -> list[str]:
    """What becomes of those who respawn while the others fight on."""
    is_left_out = labyrinths.current(session).plan and session.table.order and labyrinths.able(session)
    return ["They rejoin the others when the fight ends, or sooner with Bring back."] if is_left_out else []


def _respawn(session: DeathShatterSession, form: Form) -> Plan:
    plan = _with_table_rule("respawn", travel.respawn)(session, form)
    if not (cairn := choose_cairn(session, form)):
        return plan
    remarks = [*plan.remarks, f"They wake at {_cairn_name(session, cairn)}.", *rejoining(session)]
    return replace(plan, call=call(travel.respawn, plan.actor, cairn), remarks=remarks)


def _go_home(session: DeathShatterSession, form: Form) -> Plan:
    plan = _with_table_rule("go-home", travel.go_home)(session, form)
    if not labyrinths.has_map(session) or labyrinths.present(session) != [plan.actor]:
        return plan
    if labyrinths.current(session).woke_in:
        return plan
    lost = left_behind_words(session) if labyrinths.can_be_sealed(labyrinths.current(session)) else ""
    warnings = [*plan.warnings, *filter(None, [lost])]
    return replace(plan, remarks=["Everyone keeps the credits that they carry."], warnings=warnings)


def _shift_dcs(session: DeathShatterSession, form: Form) -> Plan:
    labyrinth = labyrinths.current(session)
    shift = labyrinth.dc_shift + form.stepper("by", "Change", 1, -LARGEST_COUNT, LARGEST_COUNT, signed=True)
    return Plan(
        f"DC shift {signed(shift)}", set_fields(labyrinth=replace(labyrinth, dc_shift=shift)), LABYRINTHS
    )


def _seal(session: DeathShatterSession, form: Form) -> Plan:
    labyrinth = labyrinths.current(session)
    reward = plan_of(session.table, labyrinth.plan).reward if labyrinth.plan else 0
    pay = form.stepper("pay", "Credits for each", reward, 0, MOST_CREDITS)
    return Plan(
        f"Seal {labyrinth.name}",
        call(travel.seal, pay),
        LABYRINTHS,
        remarks=[f"Everyone in the Gang gets {counted(pay, 'credit')}."],
    )


def _award(session: DeathShatterSession, form: Form) -> Plan:
    keys = choose_from_party(session, form, "who", "To", _EVERYONE)
    each, loot = " each" if len(keys) > 1 else "", labyrinths.loot(session)
    shards, credits = (
        form.stepper("shards", f"Shards{each}", 0, 0, MOST_SHARDS),
        form.stepper("credits", f"Credits{each}", 0, 0, MOST_CREDITS),
    )
    amounts = [counted(amount, noun) for amount, noun in ((shards, "Shard"), (credits, "credit")) if amount]
    share = f" Shared out, that is {loot // len(keys):,} each." if each else ""
    return Plan(
        f"Award {listing(amounts)}{each}" if amounts else "Award nothing",
        call(campaign.award, keys, shards, credits),
        "rules/shards",
        warnings=[f"The defeated foes carry {counted(loot, 'credit')}.{share}"] if loot else [],
    )


def _boss(session: DeathShatterSession, form: Form) -> Plan:
    key = choose_member(session, form, "Who")
    is_boss = form.switch("boss", "A boss", not session[key].character.is_boss)
    return Plan(
        f"{session.name(key)} is {'a' if is_boss else 'not a'} boss",
        call(campaign.mark_boss, key, is_boss=is_boss),
        LABYRINTHS,
        remarks=[f"Once beaten, it {'stays beaten' if is_boss else 'returns'} when the area resets."],
    )


def _pass_days(session: DeathShatterSession, form: Form) -> Plan:
    days = form.stepper("days", "Days", DAYS_IN_A_WEEK, 1, MOST_DAYS)
    wages = {
        key: form.stepper(
            f"wage-{key}", f"{session.name(key)}'s wage", session[key].character.wage, 0, LARGEST_COUNT
        )
        for key in session.lined_up(foes=False)
    }
    return Plan(f"Pass {counted(days, 'day')}", call(campaign.pass_days, days, wages), "rules/downtime")


def _gift(session: DeathShatterSession, form: Form) -> Plan:
    keys = choose_from_party(session, form, "who", "From", _EVERYONE)
    shards, credits = (
        form.stepper("shards", "Shards", 0, 0, MOST_SHARDS),
        form.stepper("credits", "Credits", 0, 0, MOST_CREDITS // 100),
    )
    worth = campaign.gift_worth(session.book, len(keys), shards, credits)
    return Plan(
        f"Make a gift worth {counted(worth, 'credit')}",
        call(campaign.make_gift, keys, shards, credits),
        "rules/wholeness",
    )


def _wholeness(session: DeathShatterSession, form: Form) -> Plan:
    percent = form.stepper("percent", "Percentage", session.table.wholeness or 0, 0, 100)
    return Plan(f"Wholeness {percent}%", set_fields(wholeness=percent), "rules/wholeness")


def _reputation(session: DeathShatterSession, form: Form) -> Plan:
    circle, keys = (
        form.choice("with", "With", session.book.circles),
        choose_from_party(session, form, "who", "For", _EVERYONE),
    )
    by = ask_reputation_change(session.book, form)
    return Plan(
        f"Reputation {signed(by)}",
        call(DeathShatterSession.as_members, keys, call(change_reputation, circle, by)),
        "rules/disposition",
    )


def _cap_fire(session: DeathShatterSession, form: Form) -> Plan:
    turns = form.stepper("turns", "Turns", session.table.fire_cap or 1, 1, LARGEST_COUNT)
    return Plan(f"Fire burns for at most {counted(turns, 'turn')}", set_fields(fire_cap=turns))


ACTIONS: Mapping[str, Callable[[DeathShatterSession, Form], Plan]] = {
    "enter-labyrinth": _enter,
    "cairn": _cairn,
    "cairn-rest": _with_table_rule("cairn-rest", labyrinths.rest_alone),
    "respawn": _respawn,
    "go-home": _go_home,
    "shift-dcs": _shift_dcs,
    "seal": _seal,
    "award": _award,
    "boss": _boss,
    "pass-days": _pass_days,
    "gift": _gift,
    "wholeness": _wholeness,
    "reputation": _reputation,
    "cap-fire": _cap_fire,
}
