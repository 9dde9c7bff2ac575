"""Carries out a skill's `then` list."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.games.death_shatter.attempt import SetUp, skill_formula
from rollbook.games.death_shatter.character import derived
from rollbook.games.death_shatter.character.scene import Scene, WorkOut, boost_from
from rollbook.games.death_shatter.character.standing import CHOSEN_POOL, pool_names
from rollbook.games.death_shatter.character.state import MOST_DICE
from rollbook.games.death_shatter.character.strikes import roll_row
from rollbook.games.death_shatter.character.target import Target
from rollbook.games.death_shatter.effects import Consequence
from rollbook.rules.content import formula
from rollbook.rules.content import Entry
from rollbook.rules.names import slug
from rollbook.rules.request import RequestDice
from rollbook.rules.views.results import DiceRow
from rollbook.rules.words import signed

# Known only once the dice have fallen.
_RESULTS = ("total", "margin", "rolled")


class Consequences:
    """Asks at once for all that the list needs, so that the form is whole before anything is rolled."""

    def __init__(
        self,
        set_up: SetUp,
        entry: Entry,
        written: Sequence[Consequence],
        targets: Sequence[Target],
        held_by: str,
    ) -> None:
        self.set_up, self.entry, self.targets, self.held_by = set_up, entry, targets, held_by
        form = set_up.controls
        self.wanted = [
            each
            for each in written
            if targets or not (each.target or (each.ask and not form.switch(slug(each.ask), each.ask, True)))
        ]
        set_up.known.update(dict.fromkeys(_RESULTS, 0))
        adjustments = [
            adjustment for each in self.wanted if each.lasting for adjustment in each.lasting.adjusts
        ]
        for each in self.wanted:
            for text in each.formulas():
                set_up.work_out(text)
        self.chosen_pool = ""
        if any(CHOSEN_POOL in adjustment.to for adjustment in adjustments):
            pools = {key: name for key, name in pool_names(set_up.book).items() if key != entry.id}
            self.chosen_pool = form.choice("boost", "Pool to change", pools, next(iter(pools)))

    def apply(
        self,
        scene: Scene,
        dice: RequestDice,
        rows: list[DiceRow],
        verdict: str | None,
        total: int,
        margin: int,
    ) -> None:
        known = {**self.set_up.known, "total": total, "margin": abs(margin)}

        def work_out(text: int | str) -> int:
            return formula.evaluate(skill_formula(scene.book, self.entry, text), known)

        for each in self.wanted:
            if (each.on and verdict not in each.on) or not work_out(each.only_if):
                continue
            if each.roll is not None:
                known["rolled"], row = roll_row(
                    scene.book, dice, min(MOST_DICE, work_out(each.roll)), each.name
                )
                rows.append(row)
                scene.notes.append(f"{each.name}: {known['rolled']}.")
            elif each.amount is not None:
                scene.notes.append(f"{each.name}: {work_out(each.amount)}.")
            elif self.targets and (each.target or each.ask):
                for target in self.targets:
                    self._befall(target.scene, each, work_out, verdict, is_own=False)
            else:
                self._befall(scene, each, work_out, verdict, is_own=True)

    def _befall(
        self, scene: Scene, each: Consequence, work_out: WorkOut, verdict: str | None, *, is_own: bool
    ) -> None:
        if each.heal is not None:
            scene.heal(max(0, work_out(each.heal)))
        elif each.harm is not None:
            scene.suffer_energy(
                each.energy or "", scene.hurt(max(0, work_out(each.harm))), is_vulnerable=False
            )
        elif each.sway is not None:
            limit = scene.book.number("disposition-limit")
            score = max(-limit, min(limit, scene.character.disposition + work_out(each.sway)))
            scene.change(disposition=score)
            scene.notes.append(
                f"Disposition is now {derived.disposition_name(scene.book, score)} ({signed(score)})."
            )
        elif each.lasting:
            condition = scene.book.conditions.get(each.lasting.condition or "")
            boost = boost_from(
                each.lasting, each.name or (condition or self.entry).name, work_out, self.chosen_pool
            )
            # An immunity guards against others, and not against your own backfires.
            guard = scene.now.immunity_from(condition.id) if condition and not is_own else None
            if guard:
                scene.notes.append(f"{guard.name} gives immunity to being {boost.name}.")
            elif is_own:
                scene.begin(boost if condition else replace(boost, skill=self.entry.id))
            else:
                scene.begin(replace(boost, held_by=self.held_by if boost.turns is None else ""))
        else:
            _happen(scene, each, verdict)


def _happen(scene: Scene, consequence: Consequence, verdict: str | None) -> None:
    suit = scene.character.worn
    if consequence.event == "great-cave":
        scene.enter_cave()
    elif consequence.event == "revive" and not derived.resolve(scene.now):
        scene.revive()
    elif consequence.event == "bar-cairns" and not derived.resolve(scene.now):
        scene.change(is_barred_from_cairns=True)
    elif consequence.event == "fit-armor" and suit and verdict:
        fitted = replace(suit, fit="passed" if verdict == "success" else "failed")
        scene.change(armor=tuple(fitted if each is suit else each for each in scene.character.armor))
        scene.notes.append(f"In {suit.name} you move {derived.movement(scene.now).total} feet.")
