"""A YAML game's values, dice, requirements and consequences in words."""

from collections.abc import Mapping

from rollbook.games.generic.model import GameConsequence, GameEntry, GenericBook, Rating, dice_text
from rollbook.games.generic.model.book import FOES
from rollbook.games.generic.model.effects import GameLimit, GameRequirement
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.uses import STAT, Usable
from rollbook.rules.content import Adjustment, Lasting, formula
from rollbook.rules.content.prose import plain
from rollbook.rules.names import TARGET
from rollbook.rules.views.custom_fields import field_phrase
from rollbook.rules.views.descriptions import factor_words, value_name
from rollbook.rules.words import capital, counted, joined, listing, number_text, plural_of, signed

_FACTS = {
    "total": "the total",
    "margin": "the margin",
    "target": "the target number",
    "natural": "the natural roll",
    "highest": "the highest die",
    "lowest": "the lowest die",
    "matches": "the most dice alike",
    "rolled": "the amount rolled",
}
_MOMENTS = {
    "turn": "your next turn",
    "turn-end": "the end of your turn",
    "fight": "the end of the fight",
    "day": "the next day",
    "roll": "your next roll",
}


def rating_text(rating: Rating | None, value: int) -> str:
    """For example "3", "+1", "3d6" or "d8"."""
    match rating and rating.kind:
        case "modifier":
            return signed(value) if value else "+0"
        case "pool" if rating:
            return f"{max(0, value)}d{rating.sides}"
        case "step-die":
            return f"d{value}" if value else "none"
    return number_text(value)


def stat_text(stats: GenericStats, key: str) -> str:
    """A rating, a derived stat or a resource as the sheet shows it."""
    book = stats.book
    if key in book.resources:
        most = stats.maximum_of(key)
        return number_text(stats[key]) + ("" if most is None else f"/{most}")
    return joined(rating_text(book.ratings.get(key), stats[key]), book.stats[key].unit, by=" ")


def stat_name(book: GenericBook, key: str) -> str:
    named = book.by_id.get(key) or book.stats.get(key) or book.resources.get(key)
    return named.name if named else key


def use_name(usable: Usable) -> str:
    """What a foe's own entry does is its attack."""
    return "Attack" if usable.book.homes.get(usable.id) == FOES else usable.name


def moment_name(book: GenericBook, key: str) -> str:
    if key in book.game.moments:
        return f"“{book.game.moments[key].name}”"
    return f"your next {book.game.rolls[key].name} roll" if key in book.game.rolls else _MOMENTS.get(key, key)


class Words:
    """Words the formulas of one entry or roll, or with no `usable` those of the game itself."""

    def __init__(self, book: GenericBook, usable: Usable | None = None, stat: str = "") -> None:
        self.book, self.usable, self.entry = book, usable, usable.entry if usable else None
        options = [stat] if stat else usable.stat_options() if usable else []
        self._stat = stat_name(book, options[0]) if len(options) == 1 else "the stat"

    def name(self, name: str) -> str:
        book, inputs = self.book, self.usable.inputs if self.usable else {}
        if name.startswith(TARGET):
            return f"the target's {self.name(name.removeprefix(TARGET)).removeprefix('the ')}"
        if name.startswith("their-"):
            return f"their {self.name(name.removeprefix('their-')).removeprefix('the ')}"
        if name == STAT or name in inputs or name in _FACTS:
            return self._stat if name == STAT else inputs[name].name if name in inputs else _FACTS[name]
        kind, _, key = name.partition(".")
        fields = {
            at: each.name for home in book.game.collections.values() for at, each in home.fields.items()
        }
        if key in book.by_id and (kind in ("has", "condition", "taken") or kind in book.game.picks):
            return f"times {book.by_id[key].name} was taken" if kind == "taken" else book.by_id[key].name
        if kind == "count" and key in book.game.collections:
            return f"the number of {book.game.collections[key].name}"
        if key in fields and (kind == "total" or kind in book.game.picks):
            return (
                f"total {fields[key]}" if kind == "total" else f"{book.game.picks[kind].name}'s {fields[key]}"
            )
        if name in fields and name not in (*book.stats, *book.resources):
            return fields[name]
        return book.by_id[name].name if name in book.ratings else value_name(book, name)

    def formula(self, text: int | str) -> str:
        """An entry's own fields, and whatever it gives a value, are put in."""
        known: dict[str, int | str] = {
            **self.book.number_fields(self.entry),
            **(self.entry.given if self.entry else {}),
        }
        words = formula.describe(
            formula.expand(self.book.formula(text), {**self.book.game.numbers, **known}), self.name
        )
        return words.removesuffix(" + bonus")

    def dice(self, text: int | str) -> str:
        """For example "2d6 + Grit" or "(Wits + bonus)d6"."""
        parts = dice_text.pieces(dice_text.with_dice_fields(text, self.book.dice_fields(self.entry)))
        written = ""
        for part, following in zip(parts, (*parts[1:], ""), strict=True):
            if isinstance(part, str):
                written += part
                continue
            words = self.formula(part.formula)
            is_tight = following == "d" or written[-1:].isalpha() or written[-1:] == "="
            is_compound = len(parts) > 1 and any(f" {sign} " in words for sign in "+−")
            written += f"({words})" if (is_tight or is_compound) and not words.isdigit() else words
        # Any roll may have a bonus, so it goes without saying.
        return written.replace(" + bonus", "")

    def _so_much(self, noun: str, text: int | str) -> str:
        words = self.dice(text)
        return (
            f"{words} {noun}" if dice_text.has_dice(words) or words.isdigit() else f"{noun} equal to {words}"
        )

    def amount(self, text: int | str) -> str:
        """A change with its sign, such as "+2" or "+ Grit"."""
        words = self.formula(text)
        return words if words.startswith("−") else f"+{words}" if words[0].isdigit() else f"+ {words}"

    def requirement(self, needed: GameRequirement) -> str:
        if parts := needed.parts():
            return listing(map(self.requirement, parts), "and" if needed.all else "or")
        return (
            self.formula(needed.when)
            if needed.when
            else plain(self.book, needed.gear or needed.situation or "")
        )

    def adjustment(self, each: Adjustment) -> str:
        names = listing(self.book.adjustable.get(key, key) for key in each.to)
        are_steps = all(key in self.book.ratings and self.book.ratings[key].is_step_die for key in each.to)
        if each.times is None:
            words = f"{self.amount(each.by)}{' die size' * are_steps} to {names}"
        else:
            words = f"{names} {factor_words(formula.evaluate_exactly(self.book.formula(each.times), {}))}"
        conditions = [
            *map(self.formula, each.when),
            *([each.ask[:1].lower() + each.ask[1:]] if each.ask else []),
        ]
        return f"{words} ({listing(conditions)})" if conditions else words

    def limit(self, limit: GameLimit) -> str:
        if limit.uses is None:
            return ""
        uses = self.formula(limit.uses)
        if limit.per == "cooldown":
            return f"Wait {uses} {'turn' if uses == '1' else 'turns'} between uses"
        times = {"1": "Once", "2": "Twice"}.get(uses, f"{uses} times")
        moment = self.book.game.moments.get(limit.per)
        return f"{times}, until the next “{moment.name}”" if moment else f"{times} a {limit.per}"

    def cost(self, costs: Mapping[str, int | str]) -> str:
        amounts = [f"{self.formula(text)} {self.name(key)}" for key, text in costs.items()]
        return listing(amounts) if amounts else ""

    def lasting(self, lasting: Lasting) -> str:
        what = [
            *([stat_name(self.book, lasting.condition)] if lasting.condition else []),
            *map(self.adjustment, lasting.adjusts),
        ]
        turns = "" if lasting.turns is None else self.formula(lasting.turns)
        ends = [turns and f"for {turns} {'turn' if turns == '1' else 'turns'}"]
        ends += [f"until {moment_name(self.book, lasting.until)}"] if lasting.until else []
        return joined(listing(what or ["an effect"]), joined(*ends, by=" or "), by=" ")

    def consequence(self, each: GameConsequence) -> str:
        """One sentence, such as "The target takes d6 damage."."""
        book, whose = self.book, "The target's " if each.target else ""

        def does(verb: str) -> str:
            return f"The target {verb}s" if each.target else f"You {verb}"

        if each.damage is not None:
            words = f"{does('take')} {self._so_much('damage', each.damage)}"
            words += ", ignoring armor" if each.ignores_armor else ""
        elif each.heal is not None:
            words = f"{does('heal')} {self.dice(each.heal)}"
        elif each.lasting:
            words = f"{does('get')} {self.lasting(each.lasting)}"
        elif subject := each.condition or each.gain or each.ends or each.lose:
            verb = does("get" if each.condition or each.gain else "lose")
            words = f"{verb} {stat_name(book, subject.rpartition('/')[2])}"
        elif each.set:
            words = whose + listing(
                f"{self.name(key)} becomes {self.formula(to)}" for key, to in each.set.items()
            )
        elif changes := each.change or each.improve:
            words = whose + listing(f"{self.name(key)} {self.amount(by)}" for key, by in changes.items())
            words += ", for good" if each.improve else ""
        elif each.table:
            words = f"Roll on {book.name_at(each.table)}"
        elif each.say is not None:
            words = plain(book, each.say)
        else:
            amount = self.formula(each.amount or 0) if each.roll is None else self.dice(each.roll)
            words = f"{each.name}: {amount}"
        words = words if each.only_if == 1 else f"If {self.formula(each.only_if)}: {words}"
        return capital(words) + ("" if words[-1:] in ".!?" else ".")


def size_words(book: GenericBook, size: int) -> str:
    unit = book.game.inventory.unit if book.game.inventory else ""
    return counted(size, unit.partition("|")[0], plural_of(unit))


def field_texts(book: GenericBook, entry: GameEntry) -> list[str]:
    """The entry's own fields on one line each, such as "Damage d8"."""
    declared = book.kind_of(entry).fields
    return [
        field_phrase(book, declared[key], value)
        for key, value in entry.fields.items()
        if value or (value == 0 and value is not False)
    ]
