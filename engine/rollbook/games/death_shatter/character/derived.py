"""The numbers that follow from a character's pools, each with its sources."""

from collections.abc import Callable, Mapping

from rollbook.games.death_shatter.attempt import in_words
from rollbook.games.death_shatter.attitudes import attitude
from rollbook.games.death_shatter.character.standing import Standing
from rollbook.games.death_shatter.character.state import DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.content import formula
from rollbook.rules.adjustments import Modifier, Value, summed
from rollbook.rules.words import counted

MOST_DOUBLINGS = 20


def _from_formula(now: Standing, name: str, *, uses_base: bool = False) -> Value:
    total = now.book.number(name, now.base if uses_base else now.current)
    return summed(total, f"from {in_words(now.book, None, name)}", now.modifiers(name))


def max_resolve(now: Standing) -> Value:
    """Drain and temporary dice leave it alone."""
    book, character = now.book, now.character
    if character.fixed_resolve is not None:
        return Value(character.fixed_resolve, ("From the stat block",))
    stat = book.attributes.get(character.resolve_stat)
    if stat is None:
        return Value(0, ("No Resolve stat is chosen",))
    given = {
        "resolve-stat": now.base[stat.id],
        "resolve-bonus": now.amount("resolve-bonus"),
        "respawns": character.respawns,
    }
    penalty = Modifier(
        counted(character.respawns, "respawn"), -character.respawns * book.number("respawn-penalty")
    )
    source = f"from {book.number('resolve-per-die')} × {stat.name}"
    sources = summed(
        book.number("max-resolve", given), source, [*now.modifiers("resolve-bonus"), penalty]
    ).sources
    return Value(book.number("adjusted-max-resolve", given), sources)


def resolve(now: Standing) -> int:
    most, current = max_resolve(now).total, now.character.resolve
    return most if current is None else min(current, most)


def passive_perception(now: Standing) -> Value:
    return _from_formula(now, "passive-perception")


def thrown_range(now: Standing) -> Value:
    return _from_formula(now, "thrown-range")


def capacity(now: Standing) -> Value:
    return _from_formula(now, "capacity", uses_base=True)


def load(now: Standing) -> Value:
    character, free = now.character, now.book.number("weightless-small-items")
    parts = [Modifier(each.name, each.weight) for each in character.weapons]
    parts += [Modifier(each.name, each.weight) for each in character.armor]
    for item in sorted(character.gear, key=lambda each: -each.weight):
        weightless = min(free, item.count) if item.is_small else 0
        free -= weightless
        parts.append(Modifier(item.name, item.weight * (item.count - weightless)))
    value = summed(0, "", parts)
    return Value(value.total, value.sources[1:])


def is_overloaded(now: Standing) -> bool:
    return (
        now.character.setting(now.book, "weight-capacity") == "on" and load(now).total > capacity(now).total
    )


def movement(now: Standing) -> Value:
    """Bonuses and penalties, then halving and doubling, and one rounding at the end."""
    book = now.book
    unrounded = book.number("unrounded-movement", now.current)
    bonuses = [each for each in now.modifiers("movement") if each.amount > 0]
    slowed = [each for each in now.modifiers("movement") if each.amount < 0]
    armor = _armor_penalty(now, unrounded + sum(each.amount for each in bonuses))
    value = summed(
        unrounded, f"from {in_words(book, None, 'unrounded-movement')}", [*bonuses, *armor, *slowed]
    )
    doublings, halvings = (
        max(0, min(MOST_DOUBLINGS, now.amount(f"movement-{kind}"))) for kind in ("doublings", "halvings")
    )
    scaled = max(0, value.total) * 2**doublings // 2**halvings
    sources = [
        *value.sources,
        *(f"×{2**doublings} {each.source}" for each in now.modifiers("movement-doublings")[:1] if doublings),
        *(f"÷{2**halvings} {each.source}" for each in now.modifiers("movement-halvings")[:1] if halvings),
    ]
    rounding = {**book.game.numbers, "unrounded-movement": scaled}
    feet = formula.evaluate(formula.expand("movement", rounding), now.current)
    if feet != scaled:
        sources.append(f"Rounded down to a multiple of {book.number('square-feet')}")
    if is_overloaded(now):
        feet = min(feet, book.number("overloaded-movement"))
        sources.append(f"At most {book.number('overloaded-movement')} while over your weight capacity")
    return Value(feet, tuple(sources))


def _armor_penalty(now: Standing, feet: int) -> list[Modifier]:
    suit = now.character.worn
    if suit is None or not suit.is_heavy:
        return []
    eased = max(0, suit.penalty - now.amount("armor-ease"))
    penalty = {"": suit.penalty, "passed": eased, "failed": suit.weight}[suit.fit]
    return [Modifier(suit.name, -min(penalty, max(0, feet - now.book.number("slowest-in-heavy-armor"))))]


def armor(now: Standing) -> Value:
    suit = now.character.worn
    return summed(
        suit.value if suit else 0, suit.name if suit else "with no armor worn", now.modifiers("armor-value")
    )


def actions(now: Standing) -> Value:
    focus = now.book.number("focus-actions-per-turn")
    return summed(
        now.book.number("actions-per-turn"),
        f"of which {focus} may be a focus action",
        now.modifiers("flash-actions"),
    )


def flash_move(now: Standing) -> int:
    is_short = now.character.setting(now.book, "flash-move") == "five-feet"
    return min(
        movement(now).total, now.book.number("short-flash-move-feet" if is_short else "flash-move-feet")
    )


def unclamped_reputation(now: Standing, circle: str) -> Value:
    """Your first patron starts friendly, and each other power by its view of that patron."""
    book, character = now.book, now.character
    patron, faction = (
        book.patrons.get(character.creation.patron),
        {**book.patrons, **book.factions}.get(circle),
    )
    start, source = 0, "to start with"
    if patron and faction:
        stance = book.game.patron_disposition if faction is patron else attitude(book, faction, patron).stance
        start = book.dispositions[stance].modifier
        source = "as your first patron" if faction is patron else f"from their view of {patron.name}"
    earned = Modifier("in play", character.reputation.get(circle, 0))
    return summed(start, source, [earned, *now.modifiers(f"reputation-{circle}")])


def reputation(now: Standing, circle: str) -> Value:
    value, limit = unclamped_reputation(now, circle), now.book.number("disposition-limit")
    return Value(max(-limit, min(limit, value.total)), value.sources)


def disposition_name(book: DeathShatter, score: int) -> str:
    """The nearest mark towards zero."""
    marks = [mark for mark in book.dispositions.values() if min(0, score) <= mark.modifier <= max(0, score)]
    return max(marks, key=lambda mark: abs(mark.modifier)).name


def shards(now: Standing) -> int:
    """Those banked at creation and those earned since. An overspent build owes none."""
    return max(0, max(0, unspent_at_creation(now.book, now.character)) + now.character.shards)


def unspent_at_creation(book: DeathShatter, character: DeadRinger) -> int:
    """The ordinary Shards left. The Patron Shard cannot be banked."""
    creation = character.creation
    levels = (level for top in creation.mastery.values() for level in range(1, top + 1))
    spent = sum(creation.shards.values()) + sum(
        book.number("mastery-shards", {"level": level}) for level in levels
    )
    return book.number("starting-shards") - spent + patron_shards_placed(book, character)


def patron_shards_placed(book: DeathShatter, character: DeadRinger) -> int:
    creation = character.creation
    kinds = book.patron_shard_kinds(creation.patron)
    placed = sum(
        count
        for key, count in creation.shards.items()
        if key in book.skills and book.skills[key].kind in kinds
    )
    return min(placed, book.number("patron-shards"))


TOTALS: Mapping[str, Callable[[Standing], int]] = {
    "resolve": resolve,
    "max-resolve": lambda now: max_resolve(now).total,
    "bad-luck": lambda now: now.character.bad_luck,
    "movement": lambda now: movement(now).total,
    "passive-perception": lambda now: passive_perception(now).total,
    "capacity": lambda now: capacity(now).total,
    "load": lambda now: load(now).total,
    "thrown-range": lambda now: thrown_range(now).total,
    "armor": lambda now: armor(now).total,
    "actions": lambda now: actions(now).total,
    "shards": shards,
    "credits": lambda now: now.character.credits,
}


def values(book: DeathShatter, character: DeadRinger) -> dict[str, int]:
    now = Standing(book, character)
    return {
        **{key: min(1, now.base[key]) for key, skill in book.skills.items() if skill.kind == "tradition"},
        **now.current,
        **{key: total(now) for key, total in TOTALS.items()},
    }
