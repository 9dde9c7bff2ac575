"""Death:Shatter's events and rolls in words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rollbook.games.death_shatter.model import Check, DeathShatter, Requirement
from rollbook.games.death_shatter.rules import events, labyrinth_events
from rollbook.games.death_shatter.rules.checks import GM_CHECK, checks_of
from rollbook.games.death_shatter.rules.damage import energy_effect
from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.state import Course, Pile
from rollbook.games.death_shatter.views import wording
from rollbook.games.death_shatter.views.labyrinth_words import RESET_CAUSES, labyrinth_sentence
from rollbook.games.death_shatter.views.problems import CAIRN_STATES, PROBLEMS
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Effect, Problem
from rollbook.rules.play import CheckJudged, DiceRolled, Event
from rollbook.rules.play.events import (
    EffectEnded,
    EffectStarted,
    MembersAway,
    MembersReturned,
    ResourceChanged,
    StatFound,
)
from rollbook.rules.views.descriptions import formula_words
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.results import DiceRow, Result, Verdict, against_dc
from rollbook.rules.words import counted, joined, listing, signed

_MISHAPS = ("jam", "rupture")
_TURN_CHANGES = {
    "skipped": "skips this turn",
    "extra": "gives an extra turn",
    "reversed": "reverses the order, so this turn comes next",
    "unchanged": "changes nothing, since this turn was next anyway",
}


class DeathShatterNarrator(Narrator):
    PROBLEMS = PROBLEMS
    ROW_LABELS: ClassVar = {"rupture": "Rupture damage"}
    book: DeathShatter

    def problem_words(self, problem: Problem) -> dict[str, str]:
        match problem.details:
            case {"missing": missing}:
                return {"missing": self.lacking(missing, problem.details.get("level"))}
            case {"options": [*pools]}:
                return {"options": listing((self.book.pool(str(key)).name for key in pools), "or")}
            case {"when": str(predicate)}:
                return {"when": formula_words(self.book, predicate)}
            case {"rooms": [*names]}:
                return {"rooms": listing(map(str, names))}
            case {"state": str(state)}:
                return {"state": CAIRN_STATES[state]}
        return {}

    def lacking(self, missing: object, tradition_mastery: object) -> str:
        parts = (missing.all or (missing,)) if isinstance(missing, Requirement) else ()
        words = [wording.requirement_words(self.book, each) for each in parts]
        if tradition_mastery:
            words.append(f"Mastery {tradition_mastery} in a first-tier boon of your other tradition")
        return listing(words)

    def sentence(self, event: Event) -> str:
        book = self.book
        match event:
            case ResourceChanged("bad-luck", before, after):
                return f"Bad Luck left: {after}." if after < before else ""
            case ResourceChanged("disposition", _, after):
                return f"Disposition is now {wording.disposition_words(book, after)}."
            case ResourceChanged("respawns" | "in-great-cave" | "barred-from-cairns"):
                return ""
            case EffectStarted(effect) if effect.group:
                burn = sum(change.by for change in effect.changes if book.game.turns.damage in change.to)
                in_all = f"That is {burn} damage a turn, and {burn * (effect.turns or 0)} in all."
                return joined(super().sentence(event), in_all if burn else "", by="\n")
            case EffectStarted(effect) if effect.turns == 0:
                return self._brief_effect_sentence(effect)
            case EffectStarted(effect) if effect.turns is None and effect.changes and not effect.source:
                is_from_a_skill = effect.caused_by or effect.until
                return f"{effect.name}: {wording.effect_words(book, effect)}." if is_from_a_skill else ""
            case EffectEnded(effect) if (
                effect.origin and (effect.until or effect.turns == 0) and not effect.changes
            ):
                return ""
            case events.NotJudged():
                return "No DC was given, so nothing has changed. To apply the result, roll with the GM's DC."
            case events.CostDeferred(pool, dice):
                return f"{dice} {book.pool(pool).name} will be drained after your next good night's sleep."
            case events.DiceDrained(pool, before, after):
                return f"{book.pool(pool).name} {before} → {after}." if before != after else ""
            case events.BaseDiceChanged(pool, before, after, is_price) if pool in book.rollable:
                return f"{book.pool(pool).name} {before} → {after}{', permanently' if is_price else ''}."
            case events.BaseDiceChanged(pool) if pool in book.skills:
                return f"You have learned {book.skills[pool].name}."
            case events.BadLuckGained(points, ""):
                return f"+{points} Bad Luck: you made a change in the Great Cave."
            case events.BadLuckGained(points, pool):
                return f"+{points} Bad Luck: you had too little {book.pool(pool).name} to pay."
            case events.ReputationChanged(circle, score):
                return f"{book.circles[circle]}: {wording.disposition_words(book, score)}."
            case events.ItemUsedUp(name, left):
                return f"{name}: {left or 'none'} left."
            case events.ArmorTakenOff(name):
                return f"You take off {name}."
            case StatFound("movement", feet):
                return f"You now move {feet} feet."
            case StatFound("max-resolve", most):
                return f"Your maximum Resolve is now {most}."
        own = self._fight_sentence(event) or self._rest_sentence(event) or labyrinth_sentence(event)
        return own or super().sentence(event)

    def _brief_effect_sentence(self, effect: Effect) -> str:
        """For an effect that has no whole turn to last."""
        if effect.condition:
            return f"{effect.name} until the next turn starts."
        if effect.until or effect.charges:
            return f"{effect.name}: {wording.effect_words(self.book, effect)}."
        return f"{effect.name} takes effect when this turn ends." if effect.origin else ""

    def _fight_sentence(self, event: Event) -> str:
        match event:
            case events.DefenceJudged(skill, total, dc, is_success):
                verb = "succeeds" if is_success else "fails"
                return f"{self.book.name_at(skill)} {verb}, with {total} against DC {dc}."
            case events.DamageRaised(physical, amount):
                return f"Being vulnerable to {physical} adds {amount} damage."
            case events.TurnChanged(how, cause):
                return f"{cause} {_TURN_CHANGES[how]}."
            case events.MovementPaid(speeds):
                return f"This turn's moving takes {listing(f'a {each} action' for each in speeds)}."
            case events.DamageDealt():
                return self._damage_sentence(event)
            case events.DamageReduced(source, amount, is_halving):
                return (
                    f"{source} halves the damage to {amount}."
                    if is_halving
                    else f"{source} prevents {amount} damage."
                )
            case events.DamageReturned(amount):
                return f"The attacker takes {amount} damage."
            case events.Fell(is_foe=False, has_no_cairn=True):
                return "No Resolve is left. With no cairn to respawn at, the way back is to go home."
            case events.Fell(is_foe):
                return "Defeated." if is_foe else "No Resolve is left. Respawn at a cairn, or go home."
            case events.StrongerEffectStayed(name):
                return f"The {name} effect already on you is at least as strong, so it stays."
            case events.ConditionResisted(name, skill):
                return f"{self.book.name_at(skill)} gives immunity to being {name}."
            case events.WeaponFailed(name, None):
                return f"Clearing {name} takes a focus action."
            case events.WeaponFailed(name, damage):
                return f"{name} is broken until downtime, and deals you {damage} damage."
        return ""

    def _damage_sentence(self, dealt: events.DamageDealt) -> str:
        book = self.book
        steps = [
            *(f"{signed(each.amount)} {each.source}" for each in dealt.bonuses),
            *([] if dealt.for_vulnerability is None else [f"+{dealt.for_vulnerability} vulnerable"]),
            *(f"doubled by {source}" for source in dealt.doubled_by),
            *(["halved"] if dealt.is_halved else []),
        ]
        working = f" ({dealt.rolled} rolled, {', '.join(steps)})" if steps else ""
        kind = book.game.damage_types().get(dealt.physical, dealt.physical).lower()
        said = [
            f"{'Deals' if dealt.is_certain else 'On a hit, deals'} {dealt.amount} {kind} damage{working}."
        ]
        if energy := book.game.energy_types.get(dealt.energy):
            for who, is_vulnerable in (
                ("The target", False),
                (f"A target vulnerable to {energy.name}", True),
            ):
                effect = energy_effect(book, dealt.energy, dealt.amount, is_vulnerable=is_vulnerable)
                said.append(f"{who}: {wording.effect_words(book, effect)}.")
        return "\n".join(said)

    def _rest_sentence(self, event: Event) -> str:
        match event:
            case events.EnteredCave(lost):
                return (
                    f"You are in the Great Cave, and lose {counted(lost, 'credit')}."
                    if lost
                    else "You are in the Great Cave."
                )
            case events.Respawned(most, dropped):
                drop = (
                    f"You drop {counted(dropped, 'credit')} where you reached 0 Resolve." if dropped else ""
                )
                return joined(f"Your maximum Resolve is {most} until you sleep at home.", drop, by="\n")
            case events.Slept(keeps_karma_spent, had_respawned, is_home):
                penalty = (
                    "The respawn penalty is gone."
                    if is_home
                    else "The respawn penalty stays until you sleep at home."
                )
                returns = (
                    f"Drained dice and daily uses return{', except Karma' if keeps_karma_spent else ''}."
                )
                return joined(returns, penalty if had_respawned else "", by="\n")
            case events.KarmaReturned():
                return "Karma returns."
            case events.TrainingChanged(course, "started"):
                return f"Training takes {counted(course.days_left // 7, 'week')} of downtime."
            case events.TrainingChanged(course, "continued"):
                return f"{counted(course.days_left, 'day')} of training left."
            case events.TrainingChanged(course) if course.kind != "learn":
                name = wording.course_name(self.book, course)
                return f"{name} is complete." if course.kind == "mastery" else f"You have learned {name}."
            case events.WagesEarned(days, credits):
                return f"{counted(days, 'day')} of work pay {counted(credits, 'credit')}."
            case events.WeaponsRepaired():
                return "Your weapons are repaired, and their chance to jam or rupture is back to 0%."
            case events.AreaReset(waits=True):
                return "The area resets when the fight ends."
            case events.AreaReset(_, returned, bosses, cause, room):
                because = f", because {RESET_CAUSES[cause]}" if cause else ""
                return joined(
                    f"Enemies, traps and puzzles reset{because}.",
                    f"The foes in {room} are back at full Resolve." if room else "",
                    f"Back at full Resolve: {self.names(returned)}." if returned else "",
                    f"Still defeated, as a boss does not return: {self.names(bosses)}." if bosses else "",
                    by=" ",
                )
            case events.LootWaiting(credits):
                loot = f"The defeated foes dropped {counted(credits, 'credit')}."
                return f"{loot} Hand them out with Award, on the World tab."
            case events.PileLost(credits):
                return f"{counted(credits, 'dropped credit')} {'is' if credits == 1 else 'are'} lost."
        return ""

    def notes(self, happened: Sequence[Event]) -> list[str]:
        """Leaves out what a later event of the same command repeats or overtakes."""
        spoils = {each.name: each for each in happened if isinstance(each, labyrinth_events.SpoilsLeft)}
        has_left = any(isinstance(each, labyrinth_events.GangLeft) for each in happened)

        def is_told(event: Event) -> bool:
            if isinstance(event, labyrinth_events.SpoilsLeft):
                return event is spoils[event.name]
            return not (has_left and isinstance(event, MembersAway | MembersReturned))

        return super().notes(list(filter(is_told, happened)))

    def label(self, title: str, happened: Sequence[Event]) -> str:
        """A walk that stopped short is named for where it ended."""
        for each in happened:
            if isinstance(each, labyrinth_events.RoomEntered) and each.stopped_short:
                return f"Go to {each.name}"
        return super().label(title, happened)

    def result(self, title: str, happened: Sequence[Event]) -> Result | None:
        """A weapon that fails never reaches the defender, so their dice are left out."""
        has_failed = any(isinstance(each, events.WeaponFailed) for each in happened)
        kept = [
            each
            for each in happened
            if not (has_failed and isinstance(each, DiceRolled) and each.purpose == "defence")
        ]
        result = super().result(title, kept)
        if result is None:
            return None
        risk = next(
            (
                f"{each.mishap.capitalize()} on {each.chance} or less"
                for each in happened
                if isinstance(each, events.MishapRolled)
            ),
            "",
        )
        has_karma = any(isinstance(each, events.PoolJudged) and each.karma_use for each in kept)
        rolled = (each for each in kept if isinstance(each, DiceRolled))
        rows = (
            replace(
                row,
                label=risk if each.purpose == "mishap" else row.label,
                dice=tuple(
                    die if has_karma or each.purpose == "defence" else replace(die, reroll=None)
                    for die in row.dice
                ),
            )
            for each, row in zip(rolled, result.rows, strict=True)
        )
        return replace(result, rows=tuple(rows))

    def row(self, rolled: DiceRolled, check: CheckJudged) -> DiceRow:
        row = super().row(rolled, check)
        if not (isinstance(check, events.PoolJudged) and check.defence and rolled.member):
            return row
        name = self.name_of(rolled.member)
        labels = {"attack": name, "check": name, "defence": f"{name}'s {self.book.pool(check.defence).name}"}
        return replace(row, label=labels.get(rolled.purpose, row.label))

    def verdict(self, check: CheckJudged) -> Verdict | None:
        """A foe's attack is colored by what it means for the Gang."""
        verdict, outcome = super().verdict(check), check.outcome
        if not (isinstance(check, events.PoolJudged) and outcome and verdict):
            return verdict
        if outcome.id == "stopped-by-armor":
            verdict = against_dc(False, check.total - (check.armor or 0))
        if not (check.is_by_foe and check.target and self._written(check).strikes):
            return verdict
        is_hit = self._written(check).is_won(outcome.kind)
        words = f"{'Hits' if is_hit else 'Misses'} {self.name_of(check.target)}"
        return Verdict(
            verdict.kind,
            outcome.name if outcome.id in _MISHAPS else words,
            tone="failure" if is_hit else "success",
        )

    def detail(self, check: CheckJudged) -> str:
        book = self.book
        if not isinstance(check, events.PoolJudged):
            dice = wording.pool_words(book, Pool(book.number("rolled-attribute-dice")))
            return f"{dice}, at least {book.number('fewest-attribute-dice')}"
        pool, written = check.pool, self._written(check)
        spent = "Karma spent" if check.is_paid else "re-rolled"
        return joined(
            wording.pool_words(book, pool),
            f"Mastery {pool.mastery}" if pool.mastery else "",
            "Bad Luck" if pool.bad_luck else "",
            f"{check.karma_spent} {spent}" if check.karma_spent else "",
            "" if check.against is None else f"{self._opposition(check)} {check.against}",
            written.measures,
            by=", ",
        )

    def _opposition(self, check: events.PoolJudged) -> str:
        if not check.target:
            return "against a roll of" if check.is_contest else "DC"
        met = f"{self.book.pool(check.defence).name} roll of" if check.is_contest else "armor"
        return f"against {self.name_of(check.target)}'s {met}"

    def outcome(self, check: CheckJudged, happened: Sequence[Event]) -> str:
        if not (isinstance(check, events.PoolJudged) and check.outcome) or check.outcome.id in _MISHAPS:
            return ""
        written, kind = self._written(check), check.outcome.kind
        words = wording.with_amounts(plain(self.book, getattr(written, kind)), check.amounts)
        if not (check.target and written.strikes):
            return words
        attack = f"{self.name_of(check.member)} {'hits' if written.is_won(kind) else 'misses'}"
        defence = self.book.pool(check.defence).name if check.defence else ""
        met = f"who reacted with {defence}" if defence else "who relied on armor"
        return joined(
            f"{attack} {self.name_of(check.target)}, {met}.", "" if check.is_attack else words, by=" "
        )

    def hint(self, check: CheckJudged, happened: Sequence[Event]) -> str:
        if not isinstance(check, events.PoolJudged):
            return ""
        has_failed = check.outcome and check.outcome.id in _MISHAPS
        offer = next((each for each in happened if isinstance(each, events.KarmaOffered)), None)
        if offer is None or has_failed:
            return self._karma_hint(check.karma_use, check.karma_left)
        return joined(
            self._karma_hint(check.karma_use, check.karma_left, self.name_of(check.member)),
            self._karma_hint(offer.use, offer.left, self.name_of(offer.member)),
            by=" ",
        )

    def _karma_hint(self, use: events.KarmaUse, left: int, name: str = "") -> str:
        """`name` says whose dice are meant, where the result shows two members'."""
        if not use:
            return ""
        price = self.book.number("added-karma-dice" if use == "add-a-die" else "reroll-karma")
        if use == "untracked":
            return f"Tap a die to re-roll it for {price} Karma."
        die, whose = (f"one of {name}'s dice", "their") if name else ("a die", "your")
        cost = f"{price} of {whose} {left} Karma" if left >= price else "a point of Bad Luck"
        return f"Tap {die} to {'add another' if use == 'add-a-die' else 're-roll it'}, for {cost}."

    def _written(self, check: events.PoolJudged) -> Check:
        entry = self.book.pool(check.entry) if check.entry else None
        return checks_of(self.book, entry, is_attack=check.is_attack)[check.check] or GM_CHECK


def record_text(book: DeathShatter, record: object) -> str:
    """How a merge names training and dropped credits."""
    if isinstance(record, Course):
        pick = (
            f", with {book.skills[record.pick].name} as its free pick" if record.pick in book.skills else ""
        )
        return f"{wording.course_name(book, record)}{pick}, for {counted(record.days_left, 'more day')}"
    return counted(record.credits, "credit") if isinstance(record, Pile) else ""
