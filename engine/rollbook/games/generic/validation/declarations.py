"""Checks a YAML game's ids, stats, resources, picks, budgets, inventory and turns."""

from collections.abc import Iterator

from rollbook.games.generic.model import GenericBook
from rollbook.games.generic.model.book import ADVANCES, CONDITIONS, FOES
from rollbook.games.generic.model.rolls import FACE_FACTS
from rollbook.games.generic.rules.state import MOST_SEGMENTS
from rollbook.games.generic.validation.names import Causes, Names, at, unknown
from rollbook.rules.content import Fault

# A save holds this many values in each of its lists.
MOST_OF_A_KIND = 200
# What formulas, forms and build files already use these words for.
RESERVED = (
    *("stat", "bonus", "total", "margin", "target", "rolled", "rerolls", "excess", *FACE_FACTS),
    *("load", "overloaded", "foe", "full", "rolls"),
    *("and", "or", "not", "min", "max", "half", "ceil", "floor", "step"),
)
_RESERVED_PICKS = (
    *("has", "taken", "base", "spent", "count", "total", "best"),
    *("condition", "setting", "uses", "points"),
)
_BUILD_FIELDS = ("game", "name", "settings", "inventory")


def id_faults(book: GenericBook) -> Iterator[Fault]:
    """Formulas name values by a bare id, and saves name entries by one, so each must mean one thing."""
    game = book.game
    values = dict.fromkeys(RESERVED, "a word of the formula language")
    for field in ("numbers", "stats", "resources", "predicates"):
        for key in getattr(game, field):
            if key in values:
                yield Fault("game", "", (field, key), f"'{key}' is already {values[key]}; choose another id")
            values[key] = f"one of the game's {field}"
    entries = dict.fromkeys(game.rolls, "one of the game's rolls")
    for name, collection in book.custom.items():
        for key in collection:
            taken = entries.get(key) or (values.get(key) if key in book.ratings else None)
            if taken or (key in book.stats and key not in book.ratings):
                cause = (
                    f"'{key}' is already {taken or values.get(key, 'a stat')}; give this entry another `id`"
                )
                yield Fault(name, key, ("id",), cause)
            entries[key] = f"the id of one of the {name}"
    for key in game.rolls:
        if key in book.stats:
            yield Fault("game", "", ("rolls", key), f"'{key}' is already a stat; choose another id")
    rated = [name for name, each in game.collections.items() if each.rating]
    for key in game.picks:
        if key in (*_RESERVED_PICKS, *_BUILD_FIELDS, "stat", "target", *rated, *game.sheet_fields):
            yield Fault(
                "game", "", ("picks", key), f"'{key}' already means something else; choose another id"
            )
    if len(book.stats) + len(book.resources) > MOST_OF_A_KIND:
        yield Fault("game", "", ("stats",), f"a game may have {MOST_OF_A_KIND} stats and resources in all")


def declaration_faults(names: Names) -> Iterator[Fault]:
    checks = (_values, _ratings, _building, _inventory, _fighting)
    return (Fault("game", "", where, cause) for check in checks for where, cause in check(names))


def _values(names: Names) -> Causes:
    book, game = names.book, names.book.game
    text: int | str | None
    for key, text in game.predicates.items():
        yield from at(("predicates", key), names.formula(text))
    for key, text in game.numbers.items():
        yield from at(("numbers", key), names.formula(text))
    for key, stat in game.stats.items():
        parts = (text for part in (*stat.parts, *stat.caps) for text in (part.by, *part.when))
        for text in (stat.formula, stat.minimum, *parts):
            yield from at(("stats", key, "formula"), names.formula(text))
        yield from at(("stats", key, "roll"), names.dice(stat.roll))
        if not isinstance(stat.round_to, int) or stat.round_to < 1:
            yield ("stats", key, "round_to"), "`round_to` is a whole number of at least 1"
    for key, resource in game.resources.items():
        where = ("resources", key)
        written = {
            "start": None if resource.start == "full" else resource.start,
            "maximum": resource.maximum,
            "when": resource.when,
        }
        for field, text in (*written.items(), *(("gains", each) for each in resource.gains.values())):
            yield from at((*where, field), names.formula(text))
        if book.names_in([resource.minimum]) or list(names.formula(resource.minimum)):
            yield (*where, "minimum"), "a resource's `minimum` is a plain number"
        yield from at((*where, "resets_at"), unknown(resource.resets_at, names.moments, "moment"))
        yield from at((*where, "gains"), unknown(resource.gains, names.moments, "moment"))
        yield from names.consequences((*where, "when_full"), resource.when_full)
        yield from names.consequences((*where, "when_empty"), resource.when_empty)
        own_maximum = game.stats.get(f"max-{key}")
        if own_maximum and resource.maximum not in (f"max-{key}", f"stat.max-{key}"):
            yield (*where, "maximum"), f"there is a stat max-{key}, so write `maximum: max-{key}`"
    for key, moment in game.moments.items():
        yield from at(("moments", key, "includes"), unknown(moment.includes, names.moments, "moment"))
        yield from names.consequences(("moments", key, "then"), moment.then)


def _ratings(names: Names) -> Causes:
    book = names.book
    for name, home in book.game.collections.items():
        where = ("collections", name)
        yield from at((*where, "roll"), unknown(filter(None, [home.roll]), book.game.rolls, "roll"))
        if name in ("rules", "terms") and (home.rating or home.roll or home.then or home.everyone):
            yield where, f"the {name} are only pages; declare a collection of your own for this"
        elif home.rating:
            if name in (CONDITIONS, FOES, ADVANCES):
                yield (*where, "rating"), f"the {name} cannot have a rating"
            yield from at((*where, "rating", "roll"), names.dice(home.rating.roll))
            yield from at(
                (*where, "rating", "resets_at"), unknown(home.rating.resets_at, names.moments, "moment")
            )
            if len(home.rating.array) > (count := len(book.entries_of(name))):
                yield (
                    (*where, "rating", "array"),
                    f"`array` has {len(home.rating.array)} values, and there are {count} {name}",
                )


def _building(names: Names) -> Causes:
    book, game = names.book, names.book.game
    for key, pick in game.picks.items():
        where, entries = ("picks", key), book.entries_of(pick.collection)
        if pick.collection in book.custom and not entries:
            yield (
                (*where, "collection"),
                f"there are no {pick.collection} to choose; write some in {pick.collection}.yaml",
            )
        elif pick.collection in (CONDITIONS, FOES, ADVANCES) or any(each in book.ratings for each in entries):
            yield (*where, "collection"), f"the {pick.collection} cannot be picked"
        yield from at((*where, "collection"), unknown([pick.collection], book.custom, "collection"))
        for field in ("least", "most"):
            yield from at((*where, field), names.formula(getattr(pick, field)))
        yield from at(
            (*where, "where"),
            names.formula(pick.where, book.number_fields(next(iter(entries.values()), None))),
        )
    for key, budget in game.budgets.items():
        for field in ("total", "spent", "cap"):
            yield from at(("budgets", key, field), names.formula(getattr(budget, field)))
        filled = [name for name in book.custom if book.entries_of(name)]
        yield from at(
            ("budgets", key, "collections"),
            unknown(budget.collections, filled, "collection with entries called"),
        )
        is_rated = any(each in book.ratings for each in book.stats_named(budget.collections))
        if not budget.collections or not (is_rated or budget.spent is not None):
            yield (
                ("budgets", key),
                "a budget needs `collections` with a rating, or else a `spent` such as total.cost",
            )


def _inventory(names: Names) -> Causes:
    book, inventory = names.book, names.book.game.inventory
    if inventory is None:
        return
    yield from at(("inventory", "collections"), unknown(inventory.collections, book.custom, "collection"))
    yield from at(("inventory", "capacity"), names.formula(inventory.capacity))
    yield from at(
        ("inventory", "currency"), unknown(filter(None, [inventory.currency]), book.resources, "resource")
    )
    homes = [book.game.collections[name] for name in inventory.collections if name in book.game.collections]
    numeric = [key for home in homes for key, each in home.fields.items() if each.kind == "number"]
    for field in ("size", "price"):
        wanted = filter(None, [getattr(inventory, field)] if homes else [])
        yield from at(("inventory", field), unknown(wanted, numeric, "number field of the gear called"))
    if any(home.rating for home in homes) or {CONDITIONS, FOES, ADVANCES} & {*inventory.collections}:
        yield ("inventory", "collections"), "stats, conditions, foes and advances cannot be carried"


def _fighting(names: Names) -> Causes:
    book, game = names.book, names.book.game
    if game.health:
        yield from at(("health",), unknown([game.health], book.resources, "resource"))
        if game.health in book.resources and book.resources[game.health].maximum is None:
            yield ("health",), f"'{game.health}' needs a `maximum` to serve as health"
    yield from names.consequences(("damage", "then"), game.damage.then, ("hit", "excess"))
    yield from at(("damage", "armor"), names.formula(game.damage.armor))
    yield from at(
        ("damage", "overflows_to"),
        unknown(filter(None, [game.damage.overflows_to]), book.resources, "resource"),
    )
    yield from at(("turns", "initiative"), names.dice(game.turns.initiative))
    facts = ["foe", *(["total"] if game.turns.rolled_by == "everyone" else [])]
    yield from at(
        ("turns", "rank"), (cause for text in game.turns.rank for cause in names.formula(text, facts))
    )
    for field in ("movement", "reach", "square"):
        yield from at(("grid", field), names.formula(getattr(game.grid, field)))
    if not isinstance(game.grid.square, int) or game.grid.square < 1:
        yield ("grid", "square"), "`square` is a whole number of at least 1"
    if not all(1 <= each <= MOST_SEGMENTS for each in game.clocks):
        yield ("clocks",), f"a clock has 1 to {MOST_SEGMENTS} segments"
    for field, fix in (
        ("outcomes", "write them under a roll in `rolls`"),
        ("inputs", "write them under a roll or an entry"),
    ):
        if getattr(game, field):
            yield (field,), f"`{field}` do not go here; {fix}"
