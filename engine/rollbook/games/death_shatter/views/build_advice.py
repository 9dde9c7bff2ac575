"""Our advice to a player who is building: how to make a boon likely to work, and what else to buy."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple

from rollbook.games.death_shatter.model import Check, Skill
from rollbook.games.death_shatter.rules import creation, growth
from rollbook.games.death_shatter.rules.checks import work_out
from rollbook.games.death_shatter.rules.learning import learning_problems
from rollbook.games.death_shatter.rules.pool_odds import chance_to_meet
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views.items import starting_inputs
from rollbook.rules.content import formula
from rollbook.rules.content.formula import Layered
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.play.finishing import spend_budget, with_points
from rollbook.rules.words import counted, listing, whole_percent

FAIR_CHANCE = Fraction(1, 2)
# No advice asks for more Shards than this.
_MOST_SHARDS = 12


class Fix(NamedTuple):
    """More Shards for some pools, and the DC and the chance that a skill would then have."""

    shards: Mapping[str, int]
    dc: int
    chance: Fraction

    @property
    def cost(self) -> int:
        return sum(self.shards.values())


def own_dc_check(skill: Skill) -> Check | None:
    """The skill's first roll, if it rolls the skill's own dice against a DC that the skill states."""
    check = next((each for each in skill.checks if not each.follows), None)
    is_plain = check and check.dc is not None and not (check.gm_dc or check.pool) and check.dice is None
    return check if is_plain else None


def odds_with(stats: DeadRingerStats, skill: Skill, shards: Mapping[str, int]) -> Fix:
    book, check = stats.book, own_dc_check(skill)
    assert check is not None and check.dc is not None
    dice = {key: stats.dice(key) + more for key, more in shards.items()}
    values, pool = Layered(dice, starting_inputs(stats, skill)), stats.pool(skill.id)
    bonus, dc = work_out(book, skill, check.bonus, values), work_out(book, skill, check.dc, values)
    pool = replace(pool, dice=dice.get(skill.id, pool.dice), modifier=pool.modifier + bonus)
    return Fix(shards, dc, chance_to_meet(book, pool, dc))


def helping_pools(stats: DeadRingerStats, skill: Skill) -> list[str]:
    """The character's other pools that a skill's DC reads."""
    book, check = stats.book, own_dc_check(skill)
    names = formula.names(book.formula_of(skill, check.dc or 0)) if check else ()
    return [name for name in names if name in book.rollable and name != skill.id and stats.base[name]]


def reads_the_table(stats: DeadRingerStats, skill: Skill) -> bool:
    """Whether a skill's DC depends on something besides the character, such as the target's dice."""
    check, asked = own_dc_check(skill), starting_inputs(stats, skill)
    asked.ask_inputs(check.dc if check else None)
    return bool(asked.inputs)


def best_fix(stats: DeadRingerStats, skill: Skill, most: int = _MOST_SHARDS) -> Fix | None:
    """The fewest Shards that give a fair chance, or else the best chance that `most` Shards can give."""
    if own_dc_check(skill) is None or (now := odds_with(stats, skill, {})).chance >= FAIR_CHANCE:
        return None
    best, pools = now, [skill.id, *helping_pools(stats, skill)]
    for cost in range(1, min(most, _MOST_SHARDS) + 1):
        mixes = combinations_with_replacement(pools, cost)
        tried = (odds_with(stats, skill, {key: mix.count(key) for key in mix}) for mix in mixes)
        best = max(best, *tried, key=lambda each: each.chance)
        if best.chance >= FAIR_CHANCE:
            break
    return None if best is now else best


def fix_words(stats: DeadRingerStats, skill: Skill, fix: Fix) -> str:
    """For example "3 dice and Stealth 3 make this 50%"."""
    totals = {key: stats.base[key] + more for key, more in fix.shards.items()}
    parts = [
        counted(dice, "die", "dice") if key == skill.id else f"{stats.book.pool(key).name} {dice}"
        for key, dice in totals.items()
    ]
    verb = "make" if len(parts) > 1 or totals.get(skill.id, 0) > 1 else "makes"
    return f"{listing(parts)} {verb} this {whole_percent(fix.chance)}"


def shards_left(stats: DeadRingerStats) -> int:
    """Those that were saved at creation may have been spent in play since."""
    return min(spending(stats, "shards").left, stats["shards"])


def add_shards(update: DeadRingerUpdate, shards: Mapping[str, int]) -> None:
    for key, more in shards.items():
        update.set_points("shards", key, update.character.points_in("shards").get(key, 0) + more)


def stranded_shards(before: DeadRingerStats, after: DeadRingerStats) -> dict[str, int]:
    """The Shards in skills that a change of patron or tradition puts out of reach."""
    book, old, stranded = before.book, creation.as_created(before), dict[str, int]()
    while True:
        new = creation.as_created(after)
        shards = {
            key: count for key, count in new.character.points_in("shards").items() if key in book.skills
        }
        lost = (key for key in shards if learning_problems(new, book.skills[key]))
        key = next((each for each in lost if not learning_problems(old, book.skills[each])), None)
        if key is None:
            return stranded
        stranded[key], after = shards[key], with_points(after, "shards", key, 0)


def short_pools(stats: DeadRingerStats, skill: Skill) -> dict[str, int]:
    """By pool, how many more dice the character needs to pay for one use of a skill."""
    costs = {key: dice for key, dice in skill.cost.items() if isinstance(dice, int) and stats.base[key]}
    return {key: dice - stats.base[key] for key, dice in costs.items() if dice > stats.base[key]}


def choose_tradition(update: DeadRingerUpdate, tradition_id: str) -> None:
    """It takes the place of any other tradition that was chosen at creation."""
    for key, skill in update.book.skills.items():
        if skill.kind == "tradition":
            update.set_points("shards", key, update.book.number("tradition-shards") * (key == tradition_id))


def finish(update: DeadRingerUpdate) -> None:
    """Keeps every choice that the player has made, and leans on those."""
    book = update.book
    if update.character.picked("patron") not in book.patrons:
        update.set_pick("patron", next(iter(book.patrons)))
    patron = book.patrons[update.character.picked("patron")]
    if update.stats.setting("attribute-dice") == "rolled" and update.character.attribute_roll is None:
        growth.roll_attribute_dice(update)
    options = [key for key, each in book.attributes.items() if each.resolve_stat]
    if update.character.picked("resolve-stat") not in options:
        base = update.stats.base
        update.set_pick("resolve-stat", max(options, key=lambda key: (base[key], key == patron.attribute)))
    _take_first_skill(update)
    spend_budget(update, "attributes", _attributes_by_need)
    for skill in _powers(creation.as_created(update.stats)):
        short = short_pools(creation.as_created(update.stats), skill)
        if sum(short.values()) <= shards_left(update.stats):
            add_shards(update, short)
        if fix := best_fix(creation.as_created(update.stats), skill, shards_left(update.stats)):
            add_shards(update, fix.shards)
    spend_budget(update, "shards", _skills_by_need)


def _take_first_skill(update: DeadRingerUpdate) -> None:
    book, stats = update.book, creation.as_created(update.stats)
    first = [each for each in book.first_skills(stats.character.patron) if not learning_problems(stats, each)]
    if first and stats["patron-shards-placed"] < book.number("patron-shards"):
        add_shards(update, {min(first, key=lambda each: (each.draft, not each.is_active)).id: 1})
    for skill in creation.as_created(update.stats).known_skills:
        picks = creation.picks_of(skill)
        if picks and update.character.free_picks.get(skill.id) not in picks:
            pick = max(picks, key=update.stats.base.__getitem__)
            update.change(free_picks={**update.character.free_picks, skill.id: pick})


def _powers(stats: DeadRingerStats) -> Iterator[Skill]:
    """The boons and talents that the character has, and that more dice would improve."""
    for skill in stats.known_skills:
        if skill.kind in ("boon", "talent") and not (
            skill.one_die_is_enough or learning_problems(stats, skill)
        ):
            yield skill


def _by_need(stats: DeadRingerStats, weights: Mapping[str, float]) -> list[str]:
    """A pool with twice the weight gets about twice the dice."""
    return sorted(weights, key=lambda key: (stats.base[key] + 1) / weights[key])


def _attributes_by_need(update: DeadRingerUpdate) -> list[str]:
    book, character = update.book, update.character
    favored = (character.picked("resolve-stat"), book.patrons[character.picked("patron")].attribute)
    weights = {key: 1 + 1.5 * favored.count(key) for key in book.attributes}
    weights[book.game.initiative_pool] += 0.1
    stats = creation.as_created(update.stats)
    for key in {key for skill in _powers(stats) for key in skill.cost} & weights.keys():
        weights[key] += 0.5
    return _by_need(stats, weights)


def _skills_by_need(update: DeadRingerUpdate) -> list[str]:
    """Powers first, then defenses, the pools that pay for powers, and knacks already raised."""
    book, stats = update.book, creation.as_created(update.stats)
    powers, attribute = list(_powers(stats)), book.patrons[stats.character.patron].attribute
    weights = {key: 1.0 for key, each in book.knacks().items() if each.attribute == attribute}
    weights |= {key: 1.5 for key in book.knacks() if key in stats.character.points_in("shards")}
    weights |= {key: 1.5 for skill in powers for key in skill.cost if key in book.knacks()}
    weights |= {key: 1.6 for key, each in book.knacks().items() if each.reaction}
    weights |= {skill.id: 2.6 for skill in powers}
    return _by_need(stats, weights) if shards_left(update.stats) > 0 else []
