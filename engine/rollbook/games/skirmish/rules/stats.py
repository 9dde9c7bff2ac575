"""The numbers that follow from a character: skills, movement, conditions and each side of a roll."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Self

from rollbook.games.skirmish.model import DAMAGE, RESULT, Check, Condition, Move, Skill, Skirmish, facts_of
from rollbook.games.skirmish.rules import creation
from rollbook.games.skirmish.rules.judging import Matchup, Side
from rollbook.games.skirmish.rules.state import Fighter
from rollbook.rules.content import Adjustment
from rollbook.rules.mechanics import Feature, Problem
from rollbook.rules.mechanics.sharing_stats import SharingStats


class SkirmishStats(SharingStats):
    character_type = Fighter
    unread = ("initiative", "turn", "is_own_turn", "has_acted", "extra_actions", "fell_earlier", "openings")
    steady = ("adjustments", "adjusted")
    book: Skirmish
    character: Fighter
    _assumed: Collection[str] | None = None

    def problems(self) -> Iterator[Problem]:
        return creation.build_problems(self)

    def values(self) -> Mapping[str, int]:
        return {key: self[key] for key in (*self.book.skills, "hp", "max-hp", "movement", "dogs")}

    def own_value(self, name: str) -> int | None:
        if name.startswith("spent."):
            return self.character.skill_points.get(name.removeprefix("spent."), 0)
        if name == "own.max-hp":
            return self.character.max_hp or 0
        return (self.character.reach or 0) if name == "own.reach" else None

    def features(self) -> Iterator[Feature]:
        book = self.book
        if profession := book.professions.get(self.character.profession):
            bonuses = [Adjustment(to=(key,), by=by) for key, by in profession.bonuses.items()]
            yield Feature(f"professions/{profession.id}", profession, bonuses)
        yield from self.condition_features(book.adjustments.__getitem__)

    def automatic_conditions(self) -> Mapping[str, int | str]:
        return self.book.automatic_conditions

    def has_condition(self, condition_id: str) -> bool:
        return super().has_condition(condition_id) if self._assumed is None else condition_id in self._assumed

    def assuming(self, condition_ids: Collection[str]) -> Self:
        """The same character's stats if these were their only conditions, as a form's switches may say."""
        stats = type(self)(self.book, self.character)
        stats._assumed = condition_ids
        return stats

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        """The conditions that hold now, by id and in the book's order."""
        return {key: each for key, each in self.book.conditions.items() if self.has_condition(key)}

    @cached_property
    def own_moves(self) -> list[Move]:
        """The moves that the character has at all, whether or not they are legal now."""
        moves = [*self.book.actions.values(), *self.book.abilities_of(self.character.profession)]
        return moves if self["dogs"] else [move for move in moves if not move.uses_dog]

    @cached_property
    def reactions(self) -> list[Move]:
        """The moves that have a trigger."""
        return [move for move in self.own_moves if move.trigger]

    @cached_property
    def triggers(self) -> set[str]:
        return {move.trigger.event for move in self.own_moves if move.trigger}

    @cached_property
    def may_get_up(self) -> bool:
        """Whether the character is down, and has a move that a fall sets off."""
        return self.is_down and "down" in self.triggers

    @cached_property
    def shifting_moves(self) -> list[Move]:
        return [move for move in self.own_moves if move.shift is not None]

    def tiles(self, move: Move, written: int | str) -> int:
        """One of a move's ranges. A long reach stretches whatever is done to an enemy at melee distance."""
        usual = self.book.number(written)
        return self["reach"] if move.is_hostile and usual == self.book.number("melee-range") else usual

    def side(self, entry: Skill | Move | None, check: Check) -> Side:
        """What the character's skill and conditions bring to one check."""
        facts, conditions = facts_of(entry, check), self.conditions.values()
        skill = self[check.skill] if check.skill else 0
        return Side(
            bonus=skill if check.fixed_bonus is None else self.book.number(check.fixed_bonus),
            helped_by=tuple(each.name for each in conditions if facts.intersection(each.advantage)),
            hindered_by=tuple(each.name for each in conditions if facts.intersection(each.disadvantage)),
            is_stepped_down=self.bonus(RESULT) < 0,
        )

    def is_luck_better(self, side: Side) -> bool:
        """Whether swapping this roll for Luck gives a higher total on average."""
        sides, luck = self.book.number("die-sides"), self[self.book.game.luck_skill]
        return luck > side.bonus and Side(bonus=luck, uses_luck=True).average(sides) > side.average(sides)

    def with_luck_if_better(self, side: Side) -> Side:
        luck = self[self.book.game.luck_skill]
        return replace(side, bonus=luck, uses_luck=True) if self.is_luck_better(side) else side

    def unanswered_matchup(self, entry: Skill | Move, check: Check) -> Matchup:
        """What one tap rolls: against the sheet's opponent or the table's DC, with Luck if that is better."""
        matchup, fighter = self.matchup(entry, check), self.character
        if check.skill != self.book.game.luck_skill:
            matchup = replace(matchup, mine=self.with_luck_if_better(matchup.mine))
        if check.is_opposed:
            return (
                matchup
                if fighter.rolls_alone
                else replace(matchup, theirs=Side(bonus=fighter.opponent_bonus))
            )
        return matchup if check.kind == "initiative" else replace(matchup, dc=self["setting.support-dc"])

    def matchup(self, entry: Skill | Move | None, check: Check) -> Matchup:
        """The character's check under the table's settings, before it has an opponent or a DC."""
        usual = self.book.damage_of(entry if isinstance(entry, Move) else None) or 0
        return Matchup(
            check=check,
            mine=self.side(entry, check),
            attacker_wins_ties=self.setting("ties") == "attacker",
            # No penalty turns a hit into healing.
            damage=max(0, usual + self.bonus(DAMAGE)) if check.kind == "attack" else 0,
            critical_damage=self["setting.critical-damage"],
        )
