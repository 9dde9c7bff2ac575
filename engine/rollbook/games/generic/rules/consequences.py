"""Applies a YAML game's consequences, with the kinds that it adds to the shared ones."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rollbook.games.generic.model import GameConsequence, GameEntry, dice_text
from rollbook.games.generic.rules import events, inventory
from rollbook.games.generic.rules.checks import notation, throw
from rollbook.rules.content import Entry
from rollbook.rules.content.formula import Layered, Values
from rollbook.rules.mechanics import Effect
from rollbook.rules.mechanics.effects import effect_from
from rollbook.rules.play import ConsequenceApplier
from rollbook.rules.play.events import AmountFound
from rollbook.rules.play.random_tables import roll_on_table, rolled_dice

if TYPE_CHECKING:
    from rollbook.games.generic.rules.update import GenericUpdate


class Applier(ConsequenceApplier["GenericUpdate", GameConsequence]):
    """`source` is the entry that was used, or a name. `stat` is the id of the stat that it was used with."""

    def __init__(
        self,
        user: "GenericUpdate",
        source: GameEntry | str,
        targets: Sequence["GenericUpdate"] = (),
        stat: str = "",
    ) -> None:
        named = Entry(id="source", name=source[:80], summary="") if isinstance(source, str) else source
        super().__init__(user, named, targets)
        self.used, self.stat = None if isinstance(source, str) else source, stat

    def _bearers(self, consequence: GameConsequence) -> Sequence["GenericUpdate"]:
        return super()._bearers(consequence) or [self.user]

    @property
    def _values(self) -> Values:
        return Layered(self.results, self.user.stats)

    def holds(self, predicate: int | str, bearer: "GenericUpdate") -> bool:
        """Every formula reads whoever used the entry, and reads the target as `target.`."""
        return bool(self.number(predicate))

    def apply(self, consequence: GameConsequence, bearer: "GenericUpdate") -> None:
        each, stat = consequence, self.stat
        if each.roll is not None:
            self.results["rolled"] = self._rolled(each.roll, "effect", each.name)
            self.user.emit(AmountFound(each.name, self.results["rolled"]))
        elif each.say is not None:
            self.user.emit(events.Said(each.say))
        elif each.table:
            roll_on_table(self.user, each.table, plus=self.number(each.plus))
        elif each.target and not self.targets and each.amount is None:
            self._report(each)
        elif each.damage is not None:
            bearer.take_hit(self._rolled(each.damage, "damage"), self.entry.name, each.ignores_armor)
        elif each.heal is not None:
            bearer.heal(self._rolled(each.heal, "healing"))
        elif each.condition:
            bearer.start_condition(each.condition)
        elif each.ends:
            bearer.end_condition(each.ends, is_expected=False)
        elif each.improve:
            for key, text in each.improve.items():
                bearer.improve(stat if key == "stat" else key, self.number(text))
        elif each.gain or each.lose:
            _gain_or_lose(bearer, (each.gain or each.lose or "").rpartition("/")[2], 1 if each.gain else -1)
        elif each.set or each.change:
            for key, text in (each.set or each.change or {}).items():
                change = bearer.set_resource if each.set else bearer.gain_or_report_limit
                change(stat if key == "stat" else key, self.number(text))
        else:
            super().apply(each, bearer)

    def start_effect(self, effect: Effect, bearer: "GenericUpdate") -> None:
        bearer.start_effect(replace(effect, source=self.user.book.address(self.used.id) if self.used else ""))

    def _rolled(self, text: int | str, purpose: str, name: str = "") -> int:
        dice = notation(self.user.book, text, self._values, self.used)
        if not dice_text.has_dice(dice):
            return int(dice)
        roll = throw(dice, self.user.dice(purpose, is_follow_up=True))
        self.user.emit(events.AmountRolled(purpose, rolled_dice(roll), roll.total, name, dice))
        return roll.total

    def _report(self, each: GameConsequence) -> None:
        def report(kind: str, subject: str = "", amount: int = 0, effect: Effect | None = None) -> None:
            self.user.emit(
                events.MeantForTarget(kind, self.stat if subject == "stat" else subject, amount, effect)
            )

        if each.damage is not None:
            kind = "piercing" if each.ignores_armor else "damage"
            report(kind, amount=max(0, self._rolled(each.damage, "damage")))
        if each.heal is not None:
            report("heal", amount=max(0, self._rolled(each.heal, "healing")))
        if each.lasting:
            condition = self.user.book.by_id.get(each.lasting.condition or "")
            name = each.name or (condition or self.entry).name
            report("lasting", effect=effect_from(each.lasting, name, self.number))
        for kind in ("change", "set", "improve"):
            for key, text in (getattr(each, kind) or {}).items():
                report(kind, key, self.number(text))
        for kind in ("condition", "ends", "gain", "lose"):
            if subject := getattr(each, kind):
                report(kind, subject.rpartition("/")[2])


def learn(update: "GenericUpdate", entry_id: str) -> None:
    before = update.stats.chosen
    update.change(learned=tuple(dict.fromkeys((*update.character.learned, entry_id))))
    update.emit(events.EntryLearned(entry_id))
    inventory.follow_grants(update, before)


def forget(update: "GenericUpdate", entry_id: str) -> None:
    update.change(learned=tuple(each for each in update.character.learned if each != entry_id))
    update.emit(events.GearChanged(update.book.name_at(update.book.address(entry_id) or entry_id), -1))


def _gain_or_lose(update: "GenericUpdate", entry_id: str, count: int) -> None:
    if update.book.is_gear(entry_id):
        inventory.add_gear(update, entry_id, count)
    elif count > 0 and entry_id not in update.stats.had:
        learn(update, entry_id)
    elif count < 0 and entry_id in update.character.learned:
        forget(update, entry_id)
