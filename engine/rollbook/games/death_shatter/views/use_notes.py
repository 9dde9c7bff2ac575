"""What a skill's form says before the roll: its costs, what effects do to it, and its warnings."""

from collections.abc import Iterator

from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.checks import Attempt
from rollbook.games.death_shatter.rules.skill_costs import SkillCosts
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.usage import IMPOSED_BAD_LUCK, Usage
from rollbook.games.death_shatter.views import wording
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.limits import uses_left
from rollbook.rules.words import counted, listing


def roll_notes(usage: Usage, attempt: Attempt | None) -> Iterator[str]:
    """What effects do to this use without being asked."""
    check = usage.check
    if usage.use.is_attack and (cause := usage.is_on("free-attacks")):
        yield f"{cause}: this takes no action."
    if usage.weapon and usage.weapon.id == attacks.BARE_HANDS and not usage.use.member:
        yield "The book has no rule for bare hands. We count them as a simple blunt weapon."
    if usage.use.cover:
        yield (
            f"The book has no rule for cover. Ours takes {usage.use.cover} off each attack roll "
            "against this target, until the GM changes it or the fight ends."
        )
    if usage.use.is_in_a_fight and usage.actionless_counter:
        yield f"{usage.stats.cause_of(usage.actionless_counter)}: this takes no action."
    if check and not check.measures and (cause := usage.is_on(IMPOSED_BAD_LUCK)):
        yield f"{cause}: this is rolled with Bad Luck."
    if attempt and (defence := attempt.defence) and usage.defence:
        costs, name = usage.defence.costs(), usage.defence.entry.name
        price = [
            f"{dice} {usage.book.pool(pool).name}" for pool, dice in (costs.cost if costs else {}).items()
        ]
        dice_words = wording.pool_words(usage.book, defence.pool)
        rolled = f"The target rolls {dice_words} for {name}, against DC {defence.dc}."
        yield f"{rolled} It costs {listing(price)}." if price else rolled


def cost_notes(stats: DeadRingerStats, usage: Usage, costs: SkillCosts) -> list[str]:
    book, skill = stats.book, costs.skill
    if not costs.is_fresh:
        return ["This costs nothing more."]
    price = [
        f"{dice} {book.pool(pool).name} "
        + (
            "on waking"
            if skill.pays_on_waking
            else f"({'they' if usage.use.member else 'you'} have {stats.undrained(pool)})"
        )
        for pool, dice in costs.cost.items()
    ]
    price += [
        f"{damage} Resolve" for damage in (costs.damage, costs.is_due and skill.rolled_damage_cost) if damage
    ]
    daily = (each for each in costs.limits if each.per == "day" and each.uses is not None)
    return [
        f"Costs {listing(price)}." if price else "",
        f"Free, thanks to {costs.waived_by}." if costs.waived_by else "",
        f"It has no limit, thanks to {costs.unlimited_by}." if costs.unlimited_by else "",
        f"Also costs: {plain(book, skill.other_cost)}." if skill.other_cost else "",
        f"Only if: {wording.requirement_words(book, skill.use_requires)}." if skill.use_requires else "",
        *(f"{counted(uses_left(stats, each, skill.id), 'use')} left today." for each in daily),
    ]


def warnings(stats: DeadRingerStats, usage: Usage, attempt: Attempt | None) -> Iterator[str]:
    book, costs = stats.book, usage.costs()
    for pool, dice in {**costs.cost_on_failure, **costs.cost}.items() if costs else ():
        if costs and dice > (stats.base[pool] if costs.skill.pays_on_waking else stats.undrained(pool)):
            paying = f"{book.pool(pool).name} to pay{'' if pool in costs.cost else ' for a failure'}"
            points = book.number("overdraft-bad-luck")
            yield f"You have too little {paying}, so you would gain {points} Bad Luck."
    if (
        costs
        and costs.is_fresh
        and not usage.use.is_in_a_fight
        and any(each.per == "turn" and not uses_left(stats, each, costs.skill.id) for each in costs.limits)
    ):
        yield "This was already used since the last tap on Next turn."
    if attempt and (cause := usage.doomed_by(attempt.check)):
        yield f"This fails without a roll, because of the effect {cause}."
    elif attempt and attempt.check.gm_dc and attempt.dc is None and usage.needs_an_outcome:
        yield "Type the GM's DC. Without it, the sheet cannot judge the roll, and applies nothing."


def armor_advice(stats: DeadRingerStats, attempt: Attempt) -> str:
    if attempt.check.against != "attack" or not (armor := stats["armor"]):
        return ""
    if stats.setting("reacting") == "higher":
        return f"If you lose, the attack must still meet your armor of {armor}."
    return f"This roll replaces your armor of {armor}."
