"""Checks the names that a YAML game's formulas, dice and consequences read or change."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from rollbook.dice import parse
from rollbook.errors import RollbookError
from rollbook.games.generic.model import GameConsequence, GameEntry, GenericBook, dice_text
from rollbook.games.generic.model.book import CONDITIONS, FOES
from rollbook.games.generic.model.effects import GameRequirement
from rollbook.rules.content import Adjustment, formula
from rollbook.rules.content.validation import MOST_TIMES, out_of_range
from rollbook.rules.names import TARGET, nearest
from rollbook.rules.words import listing

Where = tuple[str | int, ...]
Causes = Iterator[tuple[Where, str]]

_MOST_LISTED = 8
BUILT_IN_MOMENTS = ("turn", "turn-end", "fight", "day", "roll")


def unknown(names: Iterable[str], known: Collection[str], noun: str) -> Iterator[str]:
    """A short list of what may be written is given whole."""
    for name in (each for each in names if each not in known):
        others = f", among {listing(known)}" if 1 < len(known) <= _MOST_LISTED else ""
        yield f"there is no {noun} '{name}'{nearest(name, known)}{others}"


def at(where: Where, causes: Iterable[str]) -> Causes:
    return ((where, cause) for cause in causes)


class Names:
    """`local` names are those that only some formulas can read, such as a roll's `total`."""

    def __init__(self, book: GenericBook) -> None:
        game, self.book = book.game, book
        fields = {key: each for home in game.collections.values() for key, each in home.fields.items()}
        numeric = [key for key, each in fields.items() if each.kind in ("number", "yes-no")]
        self.moments = [*BUILT_IN_MOMENTS, *game.moments]
        self.known = {
            *book.stats,
            *book.resources,
            *game.predicates,
            "foe",
            *(["load"] if game.inventory else []),
            *(["overloaded"] if game.inventory and game.inventory.capacity is not None else []),
            *(f"stat.{key}" for key in book.stats),
            *(f"{kind}.{key}" for kind in ("has", "taken") for key in book.by_id),
            *(f"{kind}.{key}" for kind in ("base", "spent") for key in book.ratings),
            *(f"condition.{key}" for key in book.entries_of(CONDITIONS)),
            *(f"count.{key}" for key in book.custom),
            *(f"{kind}.{key}" for kind in ("total", "best") for key in numeric),
            *(f"points.{key}" for key in game.budgets),
            *(f"uses.{each.per}.{key}" for key, entry in book.by_id.items() for each in entry.limits),
        }
        for key, setting in book.settings.items():
            self.known |= {f"setting.{key}.{option}" for option in setting.options}
            self.known |= {f"setting.{key}"} if all(map(str.isdecimal, setting.options)) else set()
        for key, pick in game.picks.items():
            home = game.collections.get(pick.collection)
            own = [each for each in (home.fields if home else ()) if each in numeric]
            self.known |= {f"{key}.{each}" for each in (*book.entries_of(pick.collection), *own)}

    def formula(self, text: int | str | None, local: Collection[str] = ()) -> Iterator[str]:
        """With `target.` among the local names, it may read a target's values."""
        if text is None:
            return
        if dice_text.has_dice(text):
            yield f"'{text}' is a formula, which rolls nothing; roll dice with `roll`, `damage` or `heal`"
            return
        try:
            node = self.book.formula(text)
            is_risky = formula.may_divide_by_zero(node)
            if not formula.names(node):
                formula.evaluate(node, {})
        except RollbookError as error:
            yield error.message
            return
        if is_risky:
            yield f"'{text}' may divide by zero; write its divisor as max(…, 1)"
        for name in formula.names(node):
            theirs = name.removeprefix(TARGET)
            if name in local or name in self.known:
                continue
            if theirs != name and TARGET in local and (theirs in self.known or theirs == "stat"):
                continue
            yield f"'{text}' reads '{name}', which has no value here{self._hint(name, local)}"

    def _hint(self, name: str, local: Collection[str]) -> str:
        if name in self.book.by_id:
            return f"; to ask whether a character has it, write has.{name}"
        if any(name in each.fields for each in self.book.game.collections.values()):
            return (
                "; it is a field, which only an entry that has it can read, or a roll that such entries make"
            )
        if name.startswith(TARGET) and TARGET not in local:
            return "; only a roll and what follows a use can read the target"
        if "-" in name and all(part in self.known or part in local for part in name.split("-")):
            return "; to subtract, put spaces round the minus sign"
        prefix = TARGET * name.startswith(TARGET)
        valid = [*local, *self.book.game.numbers, *(prefix + each for each in sorted(self.known))]
        return nearest(name, [each for each in valid if each != TARGET])

    def dice(
        self, text: int | str | None, local: Collection[str] = (), entry: GameEntry | None = None
    ) -> Iterator[str]:
        if text is None:
            return
        try:
            written = dice_text.with_dice_fields(text, self.book.dice_fields(entry))
            causes = [cause for each in dice_text.formulas_in(written) for cause in self.formula(each, local)]
            yield from causes
            if not causes and parse(dice_text.filled(written, lambda _: 2)).test:
                yield f"'{text}' holds a test; give only the dice, and judge them with `target` or `under`"
        except RollbookError as error:
            yield f"these dice cannot be read: {error.message}"

    def requirement(self, needed: GameRequirement | None, local: Collection[str]) -> Iterator[str]:
        for each in needed.leaves() if needed else ():
            yield from self.formula(each.when, local)

    def adjustments(self, adjustments: Sequence[Adjustment], local: Collection[str]) -> Iterator[str]:
        book = self.book
        for each in adjustments:
            for key in each.to:
                if key in book.resources and key not in book.adjustable:
                    fix = (
                        f"adjust max-{key}, or change its amount with `change`"
                        if f"max-{key}" in book.stats
                        else "use `change`"
                    )
                    yield f"'{key}' is a resource, which an adjustment cannot change; {fix}"
                else:
                    yield from unknown([key], book.adjustable, "stat or roll")
            yield from self.formula(each.by, local)
            yield from (cause for text in each.when for cause in self.formula(text))
            if not each.to:
                yield "an adjustment needs something to change, in `to`"
            if each.versus or (each.ask and each.times is not None):
                yield "an adjustment here takes no `versus`, and one with `ask` takes no `times`"
            if each.times is not None:
                stats = [stat.adjusted_as or key for key, stat in book.stats.items()]
                yield from (
                    f"`times` is for stats, and '{key}' is not one" for key in each.to if key not in stats
                )
                yield from out_of_range(book, each.times, 0, MOST_TIMES)

    def consequences(
        self,
        where: Where,
        consequences: Sequence[GameConsequence],
        local: Collection[str] = (),
        outcomes: Collection[str] = (),
        entry: GameEntry | None = None,
    ) -> Causes:
        """`outcomes` are what an `on` may name."""
        for number, each in enumerate(consequences):
            yield from at((*where, number), self._consequence(each, {*local, "rolled"}, outcomes, entry))

    def _consequence(
        self, each: GameConsequence, local: set[str], outcomes: Collection[str], entry: GameEntry | None
    ) -> Iterator[str]:
        book, chosen = self.book, ["stat"] * ("stat" in local)
        if each.on and not outcomes:
            yield "`on` needs a roll with outcomes; give the entry a `roll`, or leave `on` out"
        yield from unknown(each.on if outcomes else (), outcomes, "outcome")
        if each.target and TARGET not in local:
            yield "only what follows a use has a `target`"
        for text in (*each.formulas(), *(each.set or {}).values(), each.only_if):
            yield from self.formula(text, local)
        for text in each.dice_texts():
            yield from self.dice(text, local, entry)
        changed = (*(each.change or ()), *(each.set or ()))
        for key in changed:
            if key in book.stats and key not in book.resources:
                yield f"'{key}' is a stat and not a resource; change it for good with `improve`"
            else:
                yield from unknown([key], [*book.resources, *chosen], "resource")
        yield from unknown(each.improve or (), [*book.stats, *book.ratings, *chosen], "stat")
        if (each.damage is not None or each.heal is not None) and not book.game.health:
            yield "`damage` and `heal` need the game to name a resource as its `health`"
        conditions = (each.condition, each.ends, each.lasting and each.lasting.condition)
        yield from (
            f"'{key}' applies by itself, since it has a `when`"
            for key in conditions
            if key in book.automatic_conditions
        )
        if each.plus != 0 and not each.table:
            yield "`plus` is added to a roll on a `table`, and this has none"
        if each.table and not getattr(book.record(each.table), "table", None):
            yield f"'{each.table}' has no `table` to roll on"
        yield from self.havable(filter(None, (each.gain, each.lose)))
        if lasting := each.lasting:
            yield from unknown(filter(None, [lasting.until]), [*self.moments, *book.game.rolls], "moment")
            yield from unknown(lasting.on_end, book.resources, "resource")
            yield from self.adjustments(lasting.adjusts, local)

    def havable(self, addresses: Iterable[str]) -> Iterator[str]:
        for address in addresses:
            collection, _, key = address.partition("/")
            if key not in self.book.by_id or collection in (CONDITIONS, FOES) or key in self.book.ratings:
                fix = "; give it with `condition`" if collection == CONDITIONS else ""
                yield f"'{address}' is not something that a character can be given{fix}"
