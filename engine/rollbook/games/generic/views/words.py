"""A YAML game's formulas, dice, requirements and consequences in words."""

from collections.abc import Mapping

from rollbook.games.generic.model import GameConsequence, GenericBook, dice_text
from rollbook.games.generic.model.effects import GameLimit, GameRequirement
from rollbook.games.generic.rules.uses import STAT, Usable
from rollbook.games.generic.views.descriptions import moment_name, stat_name
from rollbook.rules.content import Adjustment, Lasting, formula
from rollbook.rules.content.formula import Node, Operation
from rollbook.rules.content.prose import plain
from rollbook.rules.names import TARGET
from rollbook.rules.views.descriptions import factor_words, value_name
from rollbook.rules.words import capital, joined, listing, signed

_FACTS = {
    "total": "the total",
    "margin": "the margin",
    "target": "the target number",
    "natural": "the natural roll",
    "highest": "the highest die",
    "lowest": "the lowest die",
    "matches": "the most dice alike",
    "rerolls": "the number of re-rolls",
    "hit": "the hit after armor",
    "excess": "the damage past health",
    "rolled": "the amount rolled",
}
_COMPARISONS = {
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
    "=": "is",
    "!=": "is not",
}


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
        if self.usable and self.usable.roll and name in self.usable.roll.counts:
            return f"the number of {name.replace('-', ' ')}"
        if name in inputs:
            # A switch's label is a whole phrase, which would not read as part of a sum.
            return name.replace("-", " ") if inputs[name].switch else inputs[name].name
        if name == STAT or name in _FACTS:
            return _FACTS.get(name, self._stat)
        if (stat := book.game.stats.get(name)) and stat.hidden and stat.roll is not None:
            return f"the {self.dice(stat.roll)} that a new character rolls"
        kind, _, key = name.partition(".")
        fields = {
            at: each.name for home in book.game.collections.values() for at, each in home.fields.items()
        }
        if key in book.by_id and (kind in ("has", "condition", "taken") or kind in book.game.picks):
            return f"times {book.by_id[key].name} was taken" if kind == "taken" else book.by_id[key].name
        if kind == "count" and key in book.game.collections:
            return f"the number of {book.game.collections[key].name}"
        if key in fields and (kind in ("total", "best") or kind in book.game.picks):
            return (
                f"{book.game.picks[kind].name}'s {fields[key]}"
                if kind in book.game.picks
                else f"{kind} {fields[key]}"
            )
        if name in fields and name not in (*book.stats, *book.resources):
            return fields[name]
        return book.by_id[name].name if name in book.ratings else value_name(book, name)

    def _expanded(self, text: int | str) -> Node:
        """An entry's own fields, and whatever it gives a value, are put in."""
        given = self.entry.given if self.entry else {}
        known = {**self.book.game.numbers, **self.book.number_fields(self.entry), **given}
        return formula.expand(self.book.formula(text), known)

    def _value(self, node: Node) -> str:
        return formula.describe(node, self.name).removesuffix(" + bonus")

    def formula(self, text: int | str) -> str:
        return self._value(self._expanded(text))

    def predicate(self, text: int | str) -> str:
        """For example "the total is at least 7" or "you have Shield"."""
        return self._clause(self._expanded(text))

    def _clause(self, node: Node) -> str:
        inputs = self.usable.inputs if self.usable else {}
        read = formula.names(node)
        if len(read) == 1 and (asked := inputs.get(read[0])) and (asked.switch or asked.options):
            options = asked.options or {"on": 1, "off": 0}
            fitting = [name for name, value in options.items() if formula.evaluate(node, {read[0]: value})]
            chosen = listing(fitting or ["nothing"], "or")
            return f"“{asked.name}” is {chosen if asked.switch else f'set to {chosen}'}"
        if isinstance(node, Operation) and node.name in ("and", "or"):
            other = "and" if node.name == "or" else "or"
            is_mixed = any(isinstance(each, Operation) and each.name == other for each in node.operands)
            return f"{',' * is_mixed} {node.name} ".join(map(self._clause, node.operands))
        if isinstance(node, Operation) and node.name in _COMPARISONS:
            return f" {_COMPARISONS[node.name]} ".join(map(self._value, node.operands))
        if isinstance(node, Operation) and node.name == "not":
            held = self._clause(node.operands[0])
            is_simple = isinstance(node.operands[0], str) and held.startswith(("you have ", "you are "))
            if is_simple:
                return held.replace("you have", "you do not have", 1).replace("you are", "you are not", 1)
            return f"it is not so that {held}"
        return self._truth(node) if isinstance(node, str) else f"{self._value(node)} is not 0"

    def _truth(self, name: str) -> str:
        """A name that stands alone as a condition."""
        game, own = self.book.game, name.removeprefix(TARGET)
        who, has, are = ("you", "have", "are") if own == name else ("the target", "has", "is")
        if own in game.facts:
            return game.facts[own] if own == name else f"for the target, {game.facts[own]}"
        if own == "foe":
            return f"{who} {are} a foe"
        if own == "overloaded" or own in game.predicates:
            return f"{who} {are} {own.replace('-', ' ')}"
        if (
            own.partition(".")[0] in ("has", "condition", *game.picks)
            and own.partition(".")[2] in self.book.by_id
        ):
            return f"{who} {has} {self.name(own)}"
        return f"{self.name(name)} is not 0"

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
        if switched := self._switched(text):
            return f"{signed(switched[0])} {switched[1]}"
        words = f"({words})" if " + " in words or " − " in words else words
        return words if words.startswith("−") else f"+{words}" if words[0].isdigit() else f"+ {words}"

    def _switched(self, text: int | str) -> tuple[int, str] | None:
        """For an amount that a switch turns on: that amount, and the words that say so."""
        node, inputs = self._expanded(text), self.usable.inputs if self.usable else {}
        match formula.names(node):
            case [key] if key in inputs and inputs[key].switch and not formula.evaluate(node, {key: 0}):
                return formula.evaluate(node, {key: 1}), f"if “{inputs[key].name}” is on"
        return None

    def requirement(self, needed: GameRequirement) -> str:
        if needed.words:
            return plain(self.book, needed.words)
        if parts := needed.parts():
            return listing(map(self.requirement, parts), "and" if needed.all else "or")
        return (
            self.predicate(needed.when)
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
            *map(self.predicate, each.when),
            *([each.ask[:1].lower() + each.ask[1:]] if each.ask else []),
        ]
        return f"{words} (when: {listing(conditions)})" if conditions else words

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
        def amount(key: str, text: int | str) -> str:
            words, switched = self.formula(text), self._switched(text)
            if switched:
                return f"{switched[0]} {self.name(key)} {switched[1]}"
            return (
                f"{words} {self.name(key)}"
                if words[0].isdigit() and " " not in words
                else f"{self.name(key)} equal to {words}"
            )

        amounts = [amount(key, text) for key, text in costs.items()]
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
        if each.words:
            return plain(self.book, each.words)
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
            words += "" if each.plus == 0 else f", with {self.amount(each.plus)}"
        elif each.say is not None:
            words = plain(book, each.say)
        else:
            amount = self.formula(each.amount or 0) if each.roll is None else self.dice(each.roll)
            words = f"{each.name}: {amount}"
        words = words if each.only_if == 1 else f"If {self.predicate(each.only_if)}: {words}"
        return capital(words) + ("" if words[-1:] in ".!?" else ".")
