"""Which skills a simulated fighter can use, going only by what each skill declares."""

from collections.abc import Iterator
from typing import Literal

from rollbook.games.death_shatter.model import Check, Consequence, DeathShatter, Skill
from rollbook.games.death_shatter.rules.checks import checks_of
from rollbook.games.death_shatter.rules.consequences import CHOSEN_POOL
from rollbook.games.death_shatter.rules.stats import EVERY_POOL

Reason = Literal[
    "unwritten", "ritual", "gm-dc", "gm-number", "situation", "others-turns", "offer", "no-effect"
]

# The values that make a fighter's attacks better, that protect them, and that hinder an enemy.
BOOSTS = ("damage-doublings", "free-attacks", "damage-bonus", "attack-dice", "roll-bonus", CHOSEN_POOL)
GUARDS = ("damage-reduction", "damage-returned", "damage-halvings", "armor-value", "attack-penalty")
HINDRANCES = ("no-actions", "lost-turns", "imposed-bad-luck", "armor-value", EVERY_POOL)
_PASSIVES = (*BOOSTS, *GUARDS, "resolve-bonus", "flash-actions", "armor-halvings", EVERY_POOL)
# A switch that the tactics turn on, at the price of its skill's action.
RANGED_REROLLS = "ranged-rerolls"


def reactions(book: DeathShatter) -> list[str]:
    return [each.against for each in book.game.attack_checks if each.against]


def fighting_pools(book: DeathShatter) -> set[str]:
    attacking = (each.attribute for each in book.game.physical_types.values())
    return {*attacking, book.game.thrown_pool, *reactions(book)}


def on_success(skill: Skill, check: Check | None) -> list[Consequence]:
    written = check.consequences if check else skill.consequences
    return [each for each in written if each.follows(["success"]) and not each.offered_by]


def heals(consequence: Consequence) -> bool:
    return "resolve" in (consequence.change or {}) and bool(consequence.ask or consequence.target)


def harms(consequence: Consequence) -> bool:
    return consequence.target and consequence.harm is not None


def repeated_harm(skill: Skill) -> list[Check]:
    """The rolls for damage that a running effect makes as each turn starts."""
    following = (each for each in skill.checks if each.while_active and not each.is_included)
    return [each for each in following if any(map(harms, each.consequences))]


def _matters(book: DeathShatter, consequence: Consequence) -> bool:
    weighed = {*HINDRANCES} if consequence.target else {*BOOSTS, *GUARDS, *fighting_pools(book)}
    lasting = consequence.lasting
    is_weighed = lasting and (
        "resolve" in lasting.on_end or any(weighed.intersection(each.to) for each in lasting.adjusts)
    )
    return bool(harms(consequence) or heals(consequence) or is_weighed)


def _openings(book: DeathShatter, skill: Skill) -> Iterator[tuple[str, Check | None]]:
    """The ways to start the skill that change a fight. A check against a reaction is the target's choice."""
    for key, check in checks_of(book, skill).items():
        is_a_start = key not in skill.offers and not (check and (check.follows or check.against == "attack"))
        has_effect = repeated_harm(skill) or any(_matters(book, each) for each in on_success(skill, check))
        if is_a_start and has_effect and not (check and check.against in reactions(book)):
            yield key, check


def usable_checks(book: DeathShatter, skill: Skill) -> dict[str, Check | None]:
    """By key, the checks with which the tactics may start a skill in its user's own turn."""
    is_an_action = bool({"flash", "focus"} & {*skill.speed}) and not skill.reaction
    if not is_an_action or _obstacle(skill):
        return {}
    return {key: check for key, check in _openings(book, skill) if not (check and check.gm_dc)}


def _obstacle(skill: Skill) -> Reason | None:
    # Where `only_when` is given, the rules check the requirement themselves.
    if skill.use_requires and not (skill.only_when or skill.usual_in_a_fight):
        return "situation"
    if skill.held and skill.maintained_on == "any-turn":
        return "others-turns"
    asked = (each for key, each in skill.inputs.items() if key != skill.counts and not each.start)
    return "gm-number" if any(asked) and not skill.checks else None


def why_unused(book: DeathShatter, skill: Skill) -> Reason | None:
    """None for a skill that the tactics use, or that counts in a fight by itself."""
    pools = fighting_pools(book)
    is_passive_help = any(
        RANGED_REROLLS in each.to or ((each.ticked or not each.ask) and {*each.to} & {*_PASSIVES, *pools})
        for each in skill.adjustments
    )
    is_an_answer = skill.id in pools or skill.defence or skill.prompted_when is not None
    if is_passive_help or is_an_answer or usable_checks(book, skill):
        return None
    if skill.automation == "unwritten":
        return "unwritten"
    if skill.speed == ("ritual",):
        return "ritual"
    if starts := [check for _, check in _openings(book, skill)]:
        return "gm-dc" if all(each and each.gm_dc for each in starts) else _obstacle(skill) or "situation"
    if skill.useless_without or any(repeated_harm(skill)):
        return "situation"
    return "offer" if skill.offers else "no-effect"
