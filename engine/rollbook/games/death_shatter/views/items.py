"""The rows and short descriptions that the builder, the sheet, paper and the GM screen have in common."""

from dataclasses import replace
from fractions import Fraction

from rollbook.dice.views import percent_text
from rollbook.games.death_shatter.model import DeathShatter, Skill
from rollbook.games.death_shatter.rules import attacks
from rollbook.games.death_shatter.rules.checks import GM_CHECK, CheckOptions, make_attempt
from rollbook.games.death_shatter.rules.formula_values import FormulaValues, kept_inputs
from rollbook.games.death_shatter.rules.growth import price_of_a_die
from rollbook.games.death_shatter.rules.learning import learning_problems
from rollbook.games.death_shatter.rules.state import Armor, DeadRinger, Gear, Weapon
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views.check_forms import CheckForm, main_chance
from rollbook.games.death_shatter.views.item_forms import use_button
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.games.death_shatter.views.wording import damage_words
from rollbook.rules.content import Entry
from rollbook.rules.content.prose import plain
from rollbook.rules.views.blocks import asking, stat_item
from rollbook.rules.views.descriptions import modifier_words
from rollbook.rules.views.forms import Form
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted, joined

CANNOT_SUCCEED = "It cannot succeed with these dice."
_HEAVY_ARMOR = "heavy-armor"


def subtitle(stats: DeadRingerStats) -> str:
    book, patron, role = (
        stats.book,
        stats.character.patron,
        stats.book.roles.get(stats.character.picked("role")),
    )
    return joined(book.name_at(f"patrons/{patron}") or "No patron", role.name if role else "")


def page_of(book: DeathShatter, copy: Weapon | Armor | Gear | DeadRinger) -> str:
    """The address that it was copied from, while that page exists."""
    return copy.listed_as if book.record(copy.listed_as) else ""


def starting_inputs(stats: DeadRingerStats, skill: Skill) -> CheckForm:
    """The character's own pools, with whatever else a formula reads at its starting value."""
    form = Form({})
    form.starts.update(kept_inputs(stats, skill))
    return CheckForm(stats.book, skill, form, FormulaValues(stats, skill, None, {}))


def chance_of(stats: DeadRingerStats, skill: Skill) -> tuple[str, Fraction | None]:
    """The chance of a skill's own DC or contest, in words and as a number; nothing if the GM sets the DC."""
    check, values = (
        next((check for check in skill.checks if not check.follows), GM_CHECK),
        starting_inputs(stats, skill),
    )
    if check.gm_dc or check.measures:
        return "", None
    attempt = make_attempt(
        stats.book, skill, check, stats.pool(check.pool or skill.id), values, CheckOptions()
    )
    chance = main_chance(stats.book, attempt) or Fraction(0)
    if attempt.dc is None:
        return f"wins {percent_text(chance)} against 1 die", chance
    return f"DC {attempt.dc}{'+' if values.inputs else ''}: {percent_text(chance)}", chance


def drain_words(book: DeathShatter, skill: Skill) -> str:
    cost = ", ".join(f"{str(dice).upper()} {book.pool(pool).name}" for pool, dice in skill.cost.items())
    return cost and f"costs {cost}"


def cost_words(book: DeathShatter, skill: Skill) -> str:
    return joined(" or ".join(skill.speed).capitalize(), drain_words(book, skill))


def price_words(stats: DeadRingerStats, pool: str) -> str:
    shards, weeks = price_of_a_die(stats, pool)
    return counted(shards, "Shard") + (f" and {counted(weeks, 'week')}" if weeks else "")


def learning_warnings(stats: DeadRingerStats, skill: Skill) -> list[str]:
    return DeathShatterNarrator(stats.book).texts(learning_problems(stats, skill))


def weapon_words(stats: DeadRingerStats, weapon: Weapon) -> str:
    book, feet = stats.book, attacks.reach_of(stats, weapon)
    chance = attacks.mishap_chance(book, weapon)
    mishap = f"{attacks.complexity_of(book, weapon).mishap} chance {chance}%" if chance else ""
    reach = f"{weapon.range}, range not set" if feet is None else f"{weapon.range} {feet} ft"
    return joined(damage_words(book, weapon), reach, weapon.speed, mishap)


def knows_heavy_armor(stats: DeadRingerStats) -> bool:
    return stats.base[_HEAVY_ARMOR] > 0


def armor_check_buttons(stats: DeadRingerStats, suit: Armor) -> list[Button]:
    """A wearer without the talent can only fail, so they are offered the check once."""
    is_known = knows_heavy_armor(stats)
    is_due = suit.is_worn and suit.is_heavy and (not suit.fit or (is_known and suit.fit == "failed"))
    if not is_due or _HEAVY_ARMOR not in stats.book.skills:
        return []
    if not is_known:
        return [asking("Fail the check", "fail-armor-check")]
    return [asking("Roll Heavy Armor", "use", {"skill": _HEAVY_ARMOR})]


def armor_words(stats: DeadRingerStats, suit: Armor) -> str:
    unrolled = "check not yet rolled" if knows_heavy_armor(stats) else "no Heavy Armor talent for its check"
    fit = {"": unrolled, "passed": "check passed", "failed": "check failed"}[suit.fit]
    heavy = f"heavy, −{suit.penalty} ft, {fit}" if suit.is_heavy else ""
    return joined(f"Armor {suit.value}", f"{suit.weight} lb", heavy, "worn" if suit.is_worn else "")


def gear_words(item: Gear) -> str:
    count, weight = f"×{item.count}" if item.count != 1 else "", f"{item.weight} lb" if item.weight else ""
    return joined(count, weight, "small" if item.is_small else "", item.notes)


def gear_item(stats: DeadRingerStats, item: Gear) -> Item:
    """A listed item also says what it does, and has a button if it can be used."""
    listed, using = stats.book.record(item.listed_as), use_button(stats, item)
    return Item(
        label=item.name,
        detail=joined(
            gear_words(item), plain(stats.book, listed.summary) if isinstance(listed, Entry) else ""
        ),
        link=page_of(stats.book, item),
        buttons=[using] if using else [],
    )


def stat_items(stats: DeadRingerStats) -> list[Item]:
    book, movement = stats.book, stat_item(stats, "movement")
    guards = [
        Item(
            label=book.adjustable[key].capitalize(),
            value=str(stats.bonus(key)),
            sources=[modifier_words(book, each) for each in stats.modifiers(key)],
        )
        for key in ("attack-penalty", "damage-reduction")
        if stats.bonus(key)
    ]
    return [
        stat_item(stats, "max-resolve"),
        replace(movement, sources=[*movement.sources, f"A flash action moves you {stats['flash-move']} ft"]),
        stat_item(stats, "armor"),
        *guards,
        *(stat_item(stats, key) for key in ("actions", "passive-perception", "thrown-range", "capacity")),
    ]


def role_block(stats: DeadRingerStats) -> Block:
    """With roles off, the Gang may still name whichever role a skill requires."""
    book, held, are_on = stats.book, stats.character.picked("role"), stats.setting("gang-roles") == "on"
    needed = {
        leaf.role for skill in book.skills.values() if skill.requires for leaf in skill.requires.leaves()
    }
    roles = [
        Item(
            label=role.name,
            detail=plain(book, role.summary),
            chosen=key == held,
            tap=Button(role.name, "role", {"role": key}),
        )
        for key, role in book.roles.items()
        if are_on or key in (*needed, held)
    ]
    return Block(
        title="Role",
        note="" if are_on else "Turn on the table setting for Gang roles to see the other roles.",
        items=[Item(label="None", chosen=not held, tap=Button("None", "role", {"role": "none"})), *roles],
    )
