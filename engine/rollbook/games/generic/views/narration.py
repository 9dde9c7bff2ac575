"""A YAML game's events and problems in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from rollbook.games.generic.model import GameOutcome, GenericBook
from rollbook.games.generic.rules import events as own
from rollbook.games.generic.rules.uses import Usable
from rollbook.games.generic.views.descriptions import moment_name, rating_text, size_words, stat_name
from rollbook.games.generic.views.roll_forms import dice_name
from rollbook.games.generic.views.words import Words
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Effect, Problem
from rollbook.rules.play import CheckJudged, Event, events
from rollbook.rules.views.descriptions import change_words
from rollbook.rules.views.narration import Narrator, Wording
from rollbook.rules.views.screens import ShownProblem
from rollbook.rules.views.table_rolls import row_text
from rollbook.rules.words import capital, counted, joined, listing, number_text, signed


def effect_words(book: GenericBook, effect: Effect) -> str:
    """What an effect does and when it ends, such as "+1 Move rolls, until your next roll"."""
    changes = (change_words(book, each.to, signed(each.by), each.times) for each in effect.changes)
    ends = [f"for {counted(effect.turns, 'turn')}"] if effect.turns is not None else []
    ends += [f"until {moment_name(book, each)}" for each in effect.until]
    return joined(*changes, " or ".join(ends), by=", ")


class GenericNarrator(Narrator):
    book: GenericBook

    PROBLEMS: ClassVar[Mapping[str, Wording]] = {
        "pick-missing": ("Choose your {pick}.", ""),
        "too-many-picks": ("You have chosen {amount} {picks}, and may have {most}.", ""),
        "too-few-picks": ("Choose {amount} more of the {picks}.", ""),
        "not-on-offer": ("{subject} is not one of the choices here.", ""),
        "requirement-unmet": ("{subject} can be taken only if {needs}.", ""),
        "use-requirement-unmet": ("{subject} can be used only if {needs}.", ""),
        "array-unused": ("Give each of your {stats} one of the values.", ""),
        "not-in-array": ("Your {stats} must be {array}, in any order.", ""),
        "not-rolled": ("Roll your {stat}.", ""),
        "already-rolled": ("These have already been rolled.", ""),
        "over-maximum": ("{subject} may be {highest} at most.", ""),
        "at-maximum": ("{subject} is already as high as it can be.", ""),
        "is-down": ("You are {down}.", ""),
        "not-had": ("You do not have {subject} ready to use.", ""),
        "taken-too-often": ("{subject} can be taken only {most:time}.", ""),
        "limit-per-moment": ("{subject} has no uses left until the next “{moment}”.", ""),
    }
    ROW_LABELS: ClassVar[Mapping[str, str]] = {"table": "Table"}

    def problem(self, problem: Problem) -> ShownProblem:
        moment = self.book.game.moments.get(problem.code.removeprefix("limit-per-"))
        if moment:
            problem = replace(problem, code="limit-per-moment", details={"moment": moment.name})
        return super().problem(problem)

    def problem_words(self, problem: Problem) -> Mapping[str, str]:
        book, key = self.book, problem.subject.rpartition("/")[2]
        if problem.code.endswith("-picks"):
            return {"picks": book.game.collections[book.game.picks[key].collection].name}
        if problem.code.endswith("requirement-unmet"):
            entry = book.by_id[key]
            needed = entry.use_requires if problem.code.startswith("use") else entry.requires
            return {"needs": Words(book, Usable.named(book, key)).requirement(needed) if needed else ""}
        if problem.code in ("array-unused", "not-in-array") and (rating := book.game.collections[key].rating):
            array = listing(rating_text(rating, each) for each in rating.array)
            return {"stats": book.game.collections[key].name, "array": array}
        if problem.code == "over-maximum":
            return {"highest": rating_text(book.ratings[key], book.ratings[key].high)}
        return {"stat": stat_name(book, key), "down": book.game.down_word}

    def sentence(self, event: Event) -> str:
        book = self.book
        match event:
            case own.DamageAbsorbed(amount, of):
                armor = book.stats.get(str(book.game.damage.armor))
                return f"{armor.name if armor else 'Armor'} stops {amount} of the {of} damage."
            case own.StatChanged(stat, before, after):
                was, now = (rating_text(book.ratings.get(stat), each) for each in (before, after))
                return (
                    f"{stat_name(book, stat)} {was} → {now}."
                    if was != now
                    else f"{stat_name(book, stat)} stays at {now}."
                )
            case own.StatsSet(values, faces):
                told = (
                    joined(
                        stat_name(book, key),
                        rating_text(book.ratings.get(key), value),
                        str(list(faces.get(key, ()))) if faces else "",
                        by=" ",
                    )
                    for key, value in values.items()
                )
                return f"{listing(told)}."
            case own.EntryLearned(entry):
                return f"Gained {book.by_id[entry].name}."
            case own.LimitReached(resource, is_full):
                end = "high" if is_full else "low"
                return f"{book.resources[resource].name} is already as {end} as it can be."
            case own.GearChanged(name, is_used=True):
                return f"One {name} is used up."
            case own.GearChanged(name, by) if by:
                return f"{'Gained' if by > 0 else 'Lost'} {name}{f' × {abs(by)}' if abs(by) > 1 else ''}."
            case own.CapacityExceeded(load, capacity):
                return f"That makes {size_words(book, load)}, and there is room for only {capacity}."
            case own.ClockChanged(name, before, after, size):
                return (
                    f"{name}: {before} → {after} of {size}.{' The clock is full.' if after == size else ''}"
                )
            case own.Said(text):
                return plain(book, text)
            case own.WentDown():
                return f"Now {book.game.down_word}."
            case own.MeantForTarget():
                return f"For the GM to apply: {self._for_target(event)}."
            case events.TableRolled(table, total):
                return f"{book.name_at(table)} ({number_text(total)}): {row_text(book, event)}"
            case own.AmountRolled("damage" | "healing" as purpose, dice, total, _, notation):
                thrown = ", ".join(map(self.die_words, dice))
                return f"{capital(purpose)} ({dice_name(notation)}): [{thrown}] = {number_text(total)}."
            case events.EffectStarted(effect):
                return (
                    joined(
                        f"Now {effect.name}" if effect.condition else effect.name,
                        effect_words(book, effect),
                        by=", " if effect.condition else ": ",
                    )
                    + "."
                )
        return super().sentence(event)

    def _for_target(self, event: own.MeantForTarget) -> str:
        name, amount = stat_name(self.book, event.subject), event.amount
        if event.effect:
            return joined(
                f"the target gets {event.effect.name}", effect_words(self.book, event.effect), by=", "
            )
        armor = "" if self.book.game.damage.armor is None else ", less its armor"
        return {
            "damage": f"the target takes {amount} damage{armor}",
            "piercing": f"the target takes {amount} damage, ignoring armor",
            "heal": f"the target heals {amount}",
            "change": f"the target's {name} {signed(amount)}",
            "improve": f"the target's {name} {signed(amount)}, for good",
            "set": f"the target's {name} becomes {number_text(amount)}",
            "condition": f"the target gets {name}",
            "gain": f"the target gets {name}",
        }.get(event.kind, f"the target loses {name}")

    def throw_names(self, throws: Sequence[tuple[str, str, str]]) -> list[str]:
        """A new character's rolls are named for their stats."""
        return super().throw_names(
            [
                (purpose, member, stat_name(self.book, purpose[5:]) if purpose.startswith("stat-") else name)
                for purpose, member, name in throws
            ]
        )

    def detail(self, check: CheckJudged) -> str:
        if not isinstance(check, own.RollJudged):
            return ""
        if check.their_dice:
            theirs = f"{dice_name(check.their_dice)}, which came to {check.against}"
            return f"{dice_name(check.dice)} against {theirs}"
        side = "more" if self.book.game.rolls[check.roll].under is None else "less"
        return joined(
            dice_name(check.dice),
            "" if check.against is None else f"needs {check.against} or {side}",
            by=", ",
        )

    def outcome(self, check: CheckJudged, happened: Sequence[Event]) -> str:
        """The entry's own words for the outcome, or else the roll's."""
        if not isinstance(check, own.RollJudged) or not isinstance(check.outcome, GameOutcome):
            return ""
        results = self.book.by_id[check.entry].results if check.entry else {}
        text = results.get(check.outcome.id) or results.get(check.outcome.kind) or check.outcome.text
        return plain(self.book, text)

    def hint(self, check: CheckJudged, happened: Sequence[Event]) -> str:
        if not isinstance(check, own.RollJudged) or check.reroll_cost is None:
            return ""
        rule = self.book.game.rolls[check.roll].reroll
        assert rule is not None
        price = [self.amount(key, amount) for key, amount in check.reroll_cost.items()]
        what = "it" if rule.dice == "one" else "all that can be" if rule.keeps else "them all"
        offer = f"Tap a die to re-roll {what}{f', for {listing(price)}' if price else ''}."
        return offer if rule.name == "Re-roll" else f"{rule.name}: {offer}"
