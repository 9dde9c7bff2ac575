"""The forms that improve a character in play: XP, die steps, perks and the GM's gifts."""

from dataclasses import replace

from rollbook.games.qstar.rules import growth
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.views.descriptions import in_brief
from rollbook.games.qstar.views.roll_forms import die_options
from rollbook.rules.mechanics import added
from rollbook.rules.play import call
from rollbook.rules.views.common_forms import set_fields, with_lost
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.words import counted, signed


def _xp(stats: QStarStats, form: Form) -> Plan:
    book, held = stats.book, stats["xp"]
    room = book.resources["xp"].largest - held
    amount = form.stepper("amount", "XP gained", book.number("usual-xp-award"), -held, room, signed=True)
    return Plan(f"{signed(amount)} XP", call(growth.gain_xp, amount), "rules/levels")


def _raise(stats: QStarStats, form: Form) -> Plan:
    pool = form.entry("skill", "Skill or attribute", stats.book.pools)
    sides = stats.book.sides(stats.steps.lasting(pool.id) + 1)
    plan = Plan(f"Raise {pool.name} to d{sides}", call(growth.buy_step, pool.id))
    if not growth.raises_health(stats, pool.id):
        return plan
    cost = f"Costs {counted(stats.steps.next_price(pool.id), 'Attribute Point')}."
    return replace(plan, button=f"Roll d{sides}", goal=f"Health + d{sides}", notes=[cost])


def _grant(stats: QStarStats, form: Form) -> Plan:
    pool, top = form.entry("skill", "Skill or attribute", stats.book.pools), stats.book.top_step
    steps = form.stepper("steps", "Die steps", 1, -top, top, signed=True)
    rule = set_fields(granted_steps=added(stats.character.granted_steps, pool.id, steps))
    return Plan(f"Die steps from the GM: {pool.name} {signed(steps)}", rule, "rules/step-dice")


def _special_skill(stats: QStarStats, form: Form) -> Plan:
    book, held = stats.book, stats.character.special_skills
    name = form.name("Special skill", "Special skill")
    die = form.choice(
        "die", "Die", {**die_options(book), "none": "Remove it"}, str(book.sides(held.get(name, 0)))
    )
    skills = {key: step for key, step in held.items() if key != name}
    if die != "none":
        skills[name] = book.game.dice.index(int(die))
    title = f"Remove {name}" if die == "none" else f"Special skill: {name} d{die}"
    return Plan(title, set_fields(special_skills=skills), "rules/gm-tips#special-skills")


def _perk(stats: QStarStats, form: Form) -> Plan:
    perk, is_gift = form.entry("perk", "Perk", stats.book.perks), form.switch("granted", "A gift from the GM")
    title = f"{'Granted' if is_gift else 'Buy'} {perk.name}"
    rule = call(growth.grant_perk if is_gift else growth.buy_perk, perk.id)
    cost = [] if is_gift else [f"Costs {stats.book.number(perk.cost)} Influence."]
    gain = "Taking a perk twice adds nothing." if perk.id in stats.perks else in_brief(stats.book, perk)
    warnings = []
    if is_gift and perk.id in stats.character.picked_ids("perks"):
        gain = f"{perk.name} now counts as a gift, so it works even while its requirement is not met."
        warnings.append(f"{perk.name} was bought already. The Influence is not refunded.")
    elif not is_gift and perk.id in stats.free_perks:
        warnings.append("Paying for a perk that you have for free will show as a problem with the build.")
    return Plan(title, rule, f"perks/{perk.id}", remarks=[gain], notes=cost, warnings=warnings)


def _lose_perk(stats: QStarStats, form: Form) -> Plan:
    book, held = stats.book, stats.character.picked_ids("perks", "granted-perks")
    key = form.choice(
        "perk", "Perk", with_lost({key: book.perks[key] for key in held if key in book.perks}, held)
    )
    title = f"Lose {book.name_at(f'perks/{key}')}"
    return Plan(title, call(growth.lose_perk, key), remarks=["Nothing is refunded."])


ACTIONS = {
    "xp": Action(_xp, ("amount",)),
    "raise": Action(_raise, ("skill",)),
    "grant": Action(_grant, ("skill", "steps")),
    "special-skill": Action(_special_skill, ("name", "die")),
    "perk": Action(_perk, ("perk",)),
    "lose-perk": Action(_lose_perk, ("perk",)),
}
