"""Between sessions: awards, days, the World Soul and reputation."""

from dataclasses import replace
from typing import Any

from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.growth_actions import DAYS_IN_A_WEEK, MOST_DAYS, course_name
from rollbook.games.death_shatter.character.kit import KIT
from rollbook.games.death_shatter.character.standing import Standing, circles
from rollbook.games.death_shatter.character.state import MOST_CREDITS, MOST_POINTS
from rollbook.games.death_shatter.table.state import Campaign, Gang
from rollbook.rules.characters.actions import Plan, at_once, unless
from rollbook.rules.characters.character import Problem
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.views.forms import Form
from rollbook.rules.words import counted
from rollbook.rules.request import RequestDice
from rollbook.rules.words import signed

EVERYONE = "everyone"
MOST_SHARDS = 999


def _recipients(gang: Gang, form: Form, label: str) -> list[str]:
    party = gang.lined_up(foes=False)
    chosen = form.choice(
        "who", label, {EVERYONE: "Everyone in the Gang", **{key: gang.name(key) for key in party}}, EVERYONE
    )
    return party if chosen == EVERYONE else [chosen]


def _each(gang: Gang, keys: list[str], action: str, **args: Any) -> list[Problem]:
    """One of the sheet's actions that rolls nothing, for several members."""
    objections = []
    for key in keys:
        plan = KIT.actions[action].plan(gang.book, gang[key], Form(args))
        outcome = plan.perform(RequestDice({}))
        gang[key] = outcome.character
        gang.tell(key, outcome.notes)
        objections += [replace(each, text=f"{gang.name(key)}: {each.text}") for each in plan.objections]
    return objections


def award(gang: Gang, form: Form) -> Plan[Campaign]:
    keys = _recipients(gang, form, "To")
    loot = sum(gang[key].credits for key in gang.lined_up(foes=True) if gang.is_down(key))
    shards = form.stepper("shards", "Shards", 0, 0, MOST_SHARDS)
    credits = form.stepper("credits", "Credits", 0, 0, MOST_CREDITS)
    _each(gang, keys if shards else [], "shards", by=shards)
    _each(gang, keys if credits else [], "earn", amount=credits)
    plan = at_once(
        gang.table,
        f"Award {counted(shards, 'Shard')} and {counted(credits, 'credit')}",
        *gang.notes,
        link="rules/shards",
    )
    return replace(plan, warnings=[f"The defeated foes carry {counted(loot, 'credit')}."] * bool(loot))


def pass_days(gang: Gang, form: Form) -> Plan[Campaign]:
    days, party = form.stepper("days", "Days", DAYS_IN_A_WEEK, 1, MOST_DAYS), gang.lined_up(foes=False)
    objections = unless(not gang.table.order, "Days cannot pass in the middle of a fight.", "rules/downtime")
    for key in party:
        wage = form.stepper(f"wage-{key}", f"{gang.name(key)}'s wage", gang[key].wage, 0, MOST_POINTS)
        objections += _each(gang, [key], "downtime", days=days, wage=wage)
    gang.change(day=gang.table.day + days)
    return at_once(
        gang.table, f"Pass {counted(days, 'day')}", *gang.notes, objections=objections, link="rules/downtime"
    )


def gift(gang: Gang, form: Form) -> Plan[Campaign]:
    """Gifts are totalled in credits. What they do to Wholeness is the GM's call."""
    keys = _recipients(gang, form, "From")
    shards = form.stepper("shards", "Shards", 0, 0, MOST_SHARDS)
    credits = form.stepper("credits", "Credits", 0, 0, MOST_CREDITS // 100)
    objections = _each(gang, keys if shards else [], "shards", by=-shards) + _each(
        gang, keys if credits else [], "spend", amount=credits
    )
    worth = len(keys) * (credits + gang.book.number("credits-for-shards", {"shards": shards}))
    gang.change(gifts=gang.table.gifts + worth)
    return at_once(
        gang.table,
        f"Make a gift worth {counted(worth, 'credit')}",
        *gang.notes,
        objections=objections,
        link="rules/wholeness",
    )


def wholeness(gang: Gang, form: Form) -> Plan[Campaign]:
    gang.change(wholeness=form.stepper("percent", "Percentage", gang.table.wholeness or 0, 0, 100))
    return at_once(gang.table, f"Wholeness {gang.table.wholeness}%", link="rules/wholeness")


def reputation(gang: Gang, form: Form) -> Plan[Campaign]:
    circle, keys = form.choice("with", "With", circles(gang.book)), _recipients(gang, form, "For")
    span = 2 * gang.book.number("disposition-limit")
    by = form.stepper("by", "Change", gang.book.number("disposition-shift"), -span, span, signed=True)
    _each(gang, keys, "reputation", **{"with": circle, "by": by})
    return at_once(gang.table, f"Reputation {signed(by)}", *gang.notes, link="rules/disposition")


def cap_fire(gang: Gang, form: Form) -> Plan[Campaign]:
    turns = form.stepper("turns", "Turns", gang.table.fire_cap or 1, 1, MOST_POINTS)
    gang.change(fire_cap=turns)
    return at_once(gang.table, f"Fire burns for at most {counted(turns, 'turn')}")


def blocks(gang: Gang) -> list[Block]:
    table, book = gang.table, gang.book
    party = {key: Standing(book, gang[key]) for key in gang.lined_up(foes=False)}
    purses = [
        Item(
            label=gang.name(key),
            detail=f"{counted(derived.shards(now), 'Shard')} · {counted(now.character.credits, 'credit')}"
            + (
                f" · {course_name(book, course)} in {counted(course.days_left, 'day')}"
                if (course := now.character.course)
                else ""
            ),
        )
        for key, now in party.items()
    ]
    standings = [
        Item(
            label=name,
            detail=", ".join(
                f"{gang.name(key)} {signed(derived.reputation(now, circle).total)}"
                for key, now in party.items()
            ),
            tap=Button(name, "reputation", {"with": circle}, asks=True),
        )
        for circle, name in circles(book).items()
    ]
    soul = [
        Item(
            label="Given so far",
            value=f"{table.gifts:,}",
            detail="In credits, counting each Shard at its price",
        ),
        Item(
            label="Wholeness",
            value="–" if table.wholeness is None else f"{table.wholeness}%",
            detail="The book gives no formula for this, so you set it",
            tap=Button("Wholeness", "wholeness", asks=True),
        ),
    ]
    is_capped = any(
        each.capped_by and table.setting(book, each.capped_by) == "capped"
        for each in book.game.energy_types.values()
    )
    return [
        Block(
            title=f"Day {table.day + 1}",
            items=purses,
            buttons=[Button("Award", "award", asks=True), Button("Pass days", "pass-days", asks=True)],
        ),
        Block(title="The World Soul", items=soul, buttons=[Button("Make a gift", "gift", asks=True)]),
        Block(title="Reputation", items=standings),
        Block(
            items=[
                Item(
                    label="Most turns that Fire can last",
                    value=str(table.fire_cap or "not set"),
                    tap=Button("Cap", "cap-fire", asks=True),
                )
            ]
            * is_capped
        ),
    ]
