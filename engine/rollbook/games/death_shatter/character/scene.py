"""The steps that actions are made of. A scene carries one character through them and notes what happened."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.standing import CHOSEN_POOL, KARMA, Standing
from rollbook.games.death_shatter.character.state import MOST_POINTS, Boost, Change, DeadRinger
from rollbook.games.death_shatter.costs import pay
from rollbook.games.death_shatter.effects import Lasting
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.rules.adjustments import Modifier
from rollbook.rules.characters.actions import Plan, at_once
from rollbook.rules.characters.character import Problem, raised
from rollbook.rules.words import counted

WorkOut = Callable[[int | str], int]


def boost_from(lasting: Lasting, name: str, work_out: WorkOut, chosen_pool: str = "") -> Boost:
    changes = (
        Change(
            to=tuple(chosen_pool if value == CHOSEN_POOL else value for value in each.to),
            by=work_out(each.by),
            when=each.when,
            ask=each.ask,
        )
        for each in lasting.adjusts
    )
    return Boost(
        name=name,
        condition=lasting.condition or "",
        turns=None if lasting.turns is None else max(0, work_out(lasting.turns)),
        until=lasting.until or "",
        changes=tuple(change for change in changes if change.by),
        heals_at_end=max(0, work_out(lasting.heals_at_end or 0)),
    )


class Scene:
    """`cap` is the table's limit in turns, for the energy that its settings cap."""

    def __init__(self, book: DeathShatter, character: DeadRinger, cap: int | None = None) -> None:
        self.book, self.character, self.cap = book, character, cap
        # What a guard has sent back, for the attacker to take.
        self.returned = 0
        self.notes: list[str] = []
        self._now = Standing(book, character)

    @property
    def now(self) -> Standing:
        if self._now.character is not self.character:
            self._now = Standing(self.book, self.character)
        return self._now

    def change(self, **changes: Any) -> None:
        self.character = replace(self.character, **changes)

    def plan(self, label: str, link: str = "", objections: Sequence[Problem] = ()) -> Plan[DeadRinger]:
        return at_once(self.character, label, *self.notes, objections=objections, link=link)

    def pay(self, cost: Mapping[str, int]) -> None:
        before = {pool: self.now.undrained(pool) for pool, dice in cost.items() if dice > 0}
        paid = pay(before, {pool: cost[pool] for pool in before})
        for pool, left in paid.pools.items():
            self.change(drained=raised(self.character.drained, pool, before[pool] - left))
            self.notes.append(f"{self.book.pool(pool).name} {before[pool]} → {left}.")
        for pool in paid.overdrawn:
            self.gain_bad_luck(
                self.book.number("overdraft-bad-luck"),
                f"you had too little {self.book.pool(pool).name} to pay",
            )

    def gain_bad_luck(self, points: int, cause: str) -> None:
        self.change(bad_luck=self.character.bad_luck + points)
        self.notes.append(f"+{points} Bad Luck: {cause}.")

    def spend_bad_luck(self) -> None:
        self.change(bad_luck=self.character.bad_luck - self.book.number("bad-luck-per-roll"))
        self.notes.append(f"Bad Luck left: {self.character.bad_luck}.")

    def start_turn(self) -> None:
        """An effect of N turns covers the bearer's next N, and burns as each starts."""
        self.end(lambda boost: boost.turns == 0)
        for burn in self.now.modifiers("burn") if derived.resolve(self.now) else ():
            self.notes.append(f"{burn.source} deals {burn.amount} damage.")
            self.hurt(burn.amount)
        ticked = (
            replace(boost, turns=boost.turns - 1) if boost.turns else boost for boost in self.character.boosts
        )
        self.change(boosts=tuple(ticked), uses_this_turn={})

    def revive(self) -> None:
        self.set_resolve(
            self.book.number("revived-resolve", {"full-resolve": derived.max_resolve(self.now).total})
        )

    def set_resolve(self, wanted: int) -> None:
        before, most = derived.resolve(self.now), derived.max_resolve(self.now).total
        after = max(0, min(most, wanted))
        self.change(resolve=None if after == most else after)
        if after:
            self.change(is_barred_from_cairns=False)
        if after != before:
            self.notes.append(f"Resolve {before} → {after}.")

    def heal(self, points: int) -> None:
        self.set_resolve(derived.resolve(self.now) + points)

    def hurt(self, damage: int, asked: Iterable[Modifier] = (), *, is_attack: bool = False) -> int:
        """Halve, then subtract, and give what got through. Only an attack uses up a one-off guard."""
        now = self.now
        if not is_attack:
            lasting = tuple(boost for boost in self.character.boosts if boost.until != "damage")
            now = Standing(self.book, replace(self.character, boosts=lasting))
        for halving in now.modifiers("damage-halvings"):
            damage = math.ceil(damage / 2)
            self.notes.append(f"{halving.source} halves the damage to {damage}.")
        for guard in (*now.modifiers("damage-reduction"), *asked):
            stopped = min(damage, guard.amount)
            self.notes.append(f"{guard.source} prevents {stopped} damage.")
            for extra in now.modifiers("damage-returned") if damage else ():
                if extra.source == guard.source:
                    self.returned += stopped + extra.amount
                    self.notes.append(f"The attacker takes {stopped + extra.amount} damage.")
            damage -= stopped
        if is_attack:
            self.spend("damage")
        self.lose_resolve(damage)
        return damage

    def lose_resolve(self, points: int) -> None:
        self.set_resolve(derived.resolve(self.now) - points)
        is_worn_through = derived.max_resolve(self.now).total <= self.book.number("lowest-max-resolve")
        if points and self.character.respawns and is_worn_through:
            self.enter_cave()
        elif points and not derived.resolve(self.now):
            self.notes.append(
                "Defeated."
                if self.character.fixed_resolve
                else "No Resolve is left. Respawn at a cairn, or go home."
            )

    def is_capped(self, energy_id: str) -> bool:
        energy = self.book.game.energy_types.get(energy_id)
        return bool(
            energy and energy.capped_by and self.character.setting(self.book, energy.capped_by) == "capped"
        )

    def suffer_energy(self, energy_id: str, damage: int, *, is_vulnerable: bool) -> None:
        """The same type does not stack; the stronger stays."""
        energy = self.book.game.energy_types.get(energy_id)
        if energy is None or not damage:
            return
        lasting = energy.vulnerable if is_vulnerable else energy.ordinary
        boost = boost_from(lasting, energy.name, lambda text: self.book.number(text, {"damage": damage}))
        cap = self.cap if self.is_capped(energy_id) else None
        boost = replace(boost, energy=energy_id, turns=min(boost.turns or 0, cap or MOST_POINTS))
        rivals = [each for each in self.character.boosts if each.energy == energy_id]
        if any(_strength(each) >= _strength(boost) for each in rivals):
            self.notes.append(f"The {energy.name} effect already on you is at least as strong, so it stays.")
            return
        self.end(lambda each: each.energy == energy_id, quietly=True)
        self.begin(boost)
        if burn := sum(change.by for change in boost.changes if "burn" in change.to):
            self.notes.append(f"That is {burn} damage a turn, and {burn * (boost.turns or 0)} in all.")

    def begin(self, boost: Boost) -> None:
        """An effect replaces an earlier one of the same name on the same values."""

        def mark(each: Boost) -> object:
            return each.name, [change.to for change in each.changes]

        self.change(boosts=(*(each for each in self.character.boosts if mark(each) != mark(boost)), boost))
        if boost.turns is not None:
            self.notes.append(f"{boost.name} for {counted(boost.turns, 'turn')}.")

    def end(self, fits: Callable[[Boost], object], *, quietly: bool = False) -> list[Boost]:
        ended = [boost for boost in self.character.boosts if fits(boost)]
        self.change(boosts=tuple(boost for boost in self.character.boosts if not fits(boost)))
        if not quietly:
            self.notes.extend(f"{boost.name} ends." for boost in ended)
        return ended

    def spend(self, *moments: str) -> None:
        """End the effects that last only until one of these."""
        for boost in self.end(lambda each: each.until in moments):
            if boost.heals_at_end:
                self.heal(boost.heals_at_end)

    def enter_cave(self) -> None:
        lost = (
            f", and your {counted(self.character.credits, 'credit')} are gone"
            if self.character.credits
            else ""
        )
        self.notes.append(f"You are in the Great Cave{lost}.")
        self.change(is_in_cave=True, credits=0, boosts=())

    def refresh(self) -> None:
        """A cairn's gift: Resolve returns and conditions end. Drain, daily uses and Bad Luck stay."""
        self.end(lambda boost: boost.condition or boost.energy)
        self.heal(MOST_POINTS)

    def sleep(self, *, is_home: bool) -> None:
        character = self.character
        keeps_karma_spent = character.setting(self.book, "karma-returns") == "session"
        self.end(lambda boost: not (boost.condition and boost.turns is None))
        self.change(
            drained={
                pool: dice for pool, dice in character.drained.items() if pool == KARMA and keeps_karma_spent
            },
            uses_today={},
            uses_this_turn={},
            respawns=0 if is_home else character.respawns,
        )
        self.heal(MOST_POINTS)
        self.notes.append(
            "Drained dice and daily uses return" + (", except Karma." if keeps_karma_spent else ".")
        )
        if character.respawns:
            self.notes.append(
                "The respawn penalty is gone."
                if is_home
                else "The respawn penalty stays until you sleep at home."
            )


def _strength(boost: Boost) -> tuple[int, int]:
    return sum(abs(change.by) for change in boost.changes), boost.turns or 0
