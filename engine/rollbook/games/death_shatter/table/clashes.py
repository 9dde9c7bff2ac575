"""One member attacks others, or uses a skill on them. The sheet's own code rolls it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rollbook.dice.views import percent_text
from rollbook.games.death_shatter.attempt import checks_of, skill_formula
from rollbook.games.death_shatter.character import fight_actions
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.character.strikes import attack_pool, choose_weapon
from rollbook.games.death_shatter.character.target import Target
from rollbook.games.death_shatter.character.using import Use, choose_check
from rollbook.games.death_shatter.model import Attribute, DeathShatter
from rollbook.games.death_shatter.skills import Check, Skill
from rollbook.games.death_shatter.table import rounds
from rollbook.games.death_shatter.table.state import Campaign, Gang
from rollbook.rules.content import formula
from rollbook.rules.characters.actions import Outcome, Plan, unless
from rollbook.rules.characters.character import Problem, put
from rollbook.rules.views.forms import Form
from rollbook.rules.content import Entry
from rollbook.rules.names import TARGET
from rollbook.rules.request import RequestDice
from rollbook.rules.words import signed
from rollbook.rules.tables.seating import for_member, named_outcome

NOBODY = "nobody"


def _target(gang: Gang, key: str) -> Target:
    return Target(gang.book, gang[key], gang.table.fire_cap, gang.table.bare_armor.get(key, 0))


def _choose_target(gang: Gang, form: Form, key: str, start: str | None) -> list[str]:
    names = {NOBODY: "Nobody here", **{other: gang.name(other) for other in gang.lined_up() if other != key}}
    chosen = form.choice("target", "Target", names, start if start in names else NOBODY)
    return [] if chosen == NOBODY else [chosen]


def attack(gang: Gang, form: Form) -> Plan[Campaign]:
    book, key = gang.book, gang.choose(form, "member", "Attacker", start=gang.table.turn)
    aimed = _choose_target(gang, form, key, gang.opponent_of(key))
    now, (_, weapon) = Standing(book, gang[key]), choose_weapon(book, gang[key], form)
    entry = book.pool(attack_pool(book, weapon))

    def attempt(check: Check | None, controls: Form) -> Use:
        targets = {each: _target(gang, each) for each in aimed}
        return Use(now, controls, entry, check, weapon.name, targets, key, gang.table.fire_cap)

    use = attempt(choose_check(form, book.game.attack_checks), form)
    # The defender chooses, so the odds of every choice are shown first.
    options = [check for check in book.game.attack_checks if aimed and _can_react(check, weapon.range, gang)]
    odds = [
        f"{check.name.lower()} {percent_text(attempt(check, Form(form.values)).plan().chances[0][1])}"
        for check in options
    ]
    plan = _planned(gang, form, key, use, [weapon.speed])
    objections = unless(
        not use.check or _can_react(use.check, weapon.range, gang),
        "That reaction works only against a melee attack.",
        "rules/attacks",
    )
    return replace(
        plan,
        notes=[*[f"Chance to hit: {', '.join(odds)}."] * bool(odds), *plan.notes],
        objections=[*plan.objections, *objections],
    )


def damage(gang: Gang, form: Form) -> Plan[Campaign]:
    """The sheet's own, with the table's cap on fire. A member who falls lets go of any focus."""
    key = gang.choose(form, "member", "Who")
    if gang.table.fire_cap:
        form.starts["cap"] = gang.table.fire_cap
    plan = fight_actions.ACTIONS["damage"].plan(gang.book, gang[key], form)
    return for_member(gang, key, plan, then=lambda: rounds.release(gang))


def _can_react(check: Check, weapon_range: str, gang: Gang) -> bool:
    return weapon_range == "melee" or check.against not in gang.book.game.melee_reactions


def use(gang: Gang, form: Form) -> Plan[Campaign]:
    book, key = gang.book, gang.choose(form, "member", "Who", start=gang.table.turn)
    now = Standing(book, gang[key])
    quickest_first = sorted(now.known_skills, key=lambda skill: "ritual" in skill.speed)
    special = {skill.id: skill for skill in quickest_first if skill.kind != "knack" and skill.is_active}
    knacks = {skill.id: skill for skill in book.skills.values() if skill.kind == "knack"}
    asked = book.skills.get(str(form.values.get("skill")))
    entry = book.pool(
        form.choice(
            "skill", "Skill", {**special, **knacks, **book.attributes, **({asked.id: asked} if asked else {})}
        )
    )
    check = choose_check(form, checks_of(entry))
    earlier = [other for other in gang.table.targets.get(key, ()) if other in gang.table.members]
    if check and check.reaches_the_gang:
        side = gang.lined_up(foes=gang.table.members[key].is_foe)
        aimed = [other for other in side if other != key and not gang.is_down(other)]
    elif check and check.hits_an_area:
        others = [other for other in gang.lined_up() if other != key and not gang.is_down(other)]
        aimed = [other for other in others if form.switch(f"in-{other}", gang.name(other), other in earlier)]
    else:
        is_hostile = check is not None and _is_aimed(book, entry, check)
        aimed = _choose_target(
            gang, form, key, next(iter(earlier), gang.opponent_of(key)) if is_hostile else None
        )
    objections = _apply_disposition(gang, form, entry, aimed[0]) if aimed else []
    targets = {other: _target(gang, other) for other in aimed}
    used = Use(now, form, entry, check, targets=targets, key=key, cap=gang.table.fire_cap)
    if not (check and check.reaches_the_gang):
        gang.change(targets=put(gang.table.targets, key, tuple(aimed or earlier)))
    plan = _planned(gang, form, key, used, _speeds(entry) if used.is_fresh else [])
    return replace(plan, objections=[*plan.objections, *objections])


def _is_aimed(book: DeathShatter, entry: Entry, check: Check) -> bool:
    read = formula.names(skill_formula(book, entry, check.dc or 0))
    return bool(check.against or check.strikes or any(name.startswith(TARGET) for name in read))


def _apply_disposition(gang: Gang, form: Form, entry: Entry, target: str) -> list[Problem]:
    score, asked = gang[target].disposition, gang.book.game.disposition_input
    if isinstance(entry, Attribute) and entry.adds_disposition:
        form.starts["modifier"] = score
    if not (isinstance(entry, Skill) and asked in entry.inputs):
        return []
    form.starts[asked], least = score, entry.inputs[asked].minimum
    return unless(
        score >= least,
        f"{entry.name} needs a disposition of {signed(least)}, and {gang.name(target)}'s is {signed(score)}.",
        f"skills/{entry.id}",
    )


def _speeds(entry: Entry) -> list[rounds.Speed]:
    """A ritual does not fit a fight; where the GM lets it, it takes the whole turn."""
    if not isinstance(entry, Skill) or entry.actions == "none":
        return []
    if entry.actions == "all" or entry.speed == ("ritual",):
        return ["focus", "flash"]
    return ["focus"] if "focus" in entry.speed else ["flash"] if "flash" in entry.speed else []


def _planned(
    gang: Gang, form: Form, key: str, used: Use, speeds: Sequence[rounds.Speed]
) -> Plan[Campaign]:
    plan: Plan[Any] = used.plan()
    who = gang.name(key)
    is_free = bool(gang.table.order and speeds) and form.switch("free", "Free action")
    objections: list[Problem] = [*plan.objections, *rounds.spend(gang, key, [] if is_free else speeds)]
    is_ritual = isinstance(used.entry, Skill) and used.entry.speed == ("ritual",)
    objections += unless(
        not (is_ritual and gang.table.order),
        "A ritual cannot be performed during a fight.",
        "rules/skill-speeds",
    )
    reaction = gang.book.skills.get(used.check.against or "") if used.check else None
    if reaction and reaction.reaction and used.targets:
        defender = next(iter(used.targets))
        objections += rounds.spend(gang, defender, ["flash"])
        objections += unless(
            not gang.is_down(defender), f"{gang.name(defender)} is at zero Resolve, and cannot react."
        )

    def perform(dice: RequestDice) -> Outcome[Campaign]:
        outcome = plan.perform(dice)
        gang[key] = outcome.character
        for other, target in used.targets.items():
            rounds.keep(gang, other, target.scene)
            gang.change(bare_armor=put(gang.table.bare_armor, other, target.bare_armor))
        rounds.release(gang)
        return named_outcome(gang, who, outcome)

    is_unset = (
        used.strike and used.target and not used.target.now.character.worn and not used.target.bare_armor
    )
    warnings = [
        *plan.warnings,
        *["The book gives no armor value for a creature that wears none, so set one."] * bool(is_unset),
    ]
    at = f" at {gang.name(next(iter(used.targets)))}" if len(used.targets) == 1 else ""
    return replace(
        plan, title=f"{who}: {plan.title}{at}", perform=perform, objections=objections, warnings=warnings
    )
