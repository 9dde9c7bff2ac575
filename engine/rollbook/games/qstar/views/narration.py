"""Puts Q*'s events and problems into words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.model.effects import ACTION_POINTS
from rollbook.games.qstar.rules import events
from rollbook.games.qstar.views.descriptions import NATIVE_LANGUAGE, ON_FAILURE, needs_words
from rollbook.games.qstar.views.roll_narration import RollNarrator
from rollbook.rules.mechanics import Problem
from rollbook.rules.play import CheckJudged, Event
from rollbook.rules.play import events as shared
from rollbook.rules.views.narration import Wording
from rollbook.rules.views.results import Result
from rollbook.rules.words import capital, counted, number_text, signed

_PROBLEMS: Mapping[str, Wording] = {
    # The build.
    "health-not-rolled": ("Roll your Health.", "rules/health"),
    "health-die-changed": (
        "Health was rolled on a {subject}, and {attribute:name} starts at d{amount}. Roll it again.",
        "rules/health",
    ),
    "paid-for-free-perk": ("You paid for {subject}, which you have for free.", ""),
    "perk-not-earned": ("{subject} needs {needs}.", ""),
    "overloaded": ("You carry {bulk} Bulk, and can carry {most}.", "rules/bulk"),
    "in-debt": ("You are {amount} {subject} short.", ""),
    "above-top-die": ("You cannot raise {subject} above d{sides} with points.", "rules/improving"),
    "wasted-points": ("{source} prevents you from using {subject}, so its points are wasted.", ""),
    # Building and growing.
    "no-more-traits": ("You may have at most {most:trait}.", "rules/traits-perks-and-flaws"),
    "health-already-rolled": ("You have already rolled with this die.", "rules/health"),
    "step-barred": ("{source} prevents you from using this skill.", ""),
    "at-top-die": ("You cannot raise it above d{sides} with points.", ""),
    "too-few-points": ("Not enough {name}s: this costs {cost}, and you have {held}.", ""),
    "perk-held": ("You have {subject} already.", ""),
    "perk-needs": ("Needs {needs}.", ""),
    "perk-too-dear": ("Costs {cost} Influence, and you have {held}.", ""),
    "language-known": ("{name} is on the sheet already.", "rules/languages"),
    "too-few-upgrades": (
        "This takes {cost:upgrade}, and you have {held} left.",
        "rules/languages#at-creation",
    ),
    "too-heavy": ("You can carry {most} Bulk at most.", "rules/bulk"),
    "already-unlocked": ("This is unlocked already.", "acquisitions/technology"),
    # Acting.
    "skill-barred": ("You cannot use {subject}: {source} prevents it.", ""),
    "skill-too-low": ("You cannot use {subject}: it is below d{sides}.", ""),
    "cannot-roll": ("{Obstacle}: you cannot act.", "rules/wounds"),
    "cannot-act": ("{Obstacle}: you cannot act.", "rules/turns#action-points"),
    "dead-do-not-heal": ("The dead do not heal.", "rules/wounds"),
    "dying-cannot-rest": (
        "Someone who is dying takes wounds each turn, and needs treatment before a day's rest.",
        "rules/wounds#natural-healing",
    ),
    "perk-dormant": ("{subject} is dormant.", ""),
    # A round runs from one of your turns to the next, which is what the shared limit counts.
    "limit-per-turn": ("{subject} has no uses left this round.", ""),
    # At a table.
    "member-down": ("{member} cannot act: {obstacle}.", "rules/wounds"),
    "member-blocked": ("{member} cannot act: {obstacle}.", "rules/turns"),
    "not-their-turn": ("It is not {member}'s turn.", "rules/turns"),
    "member-lacks-points": ("This costs {cost:action point}, and {member} has {held}.", "rules/turns"),
    "needs-melee-kill": ("{subject} follows a melee kill.", ""),
    "needs-another-enemy": ("{subject} needs another enemy, who is still standing.", ""),
    "target-dead": ("{member} is dead.", "rules/wounds"),
    "opponent-cannot-use": ("{member} cannot use {subject}.", ""),
    "rest-in-a-fight": ("{member} is in a fight, and cannot rest for a day.", "rules/wounds#natural-healing"),
    "beaten-foe-rests": (
        "{member} is beaten, and a rest could bring them back.",
        "rules/wounds#natural-healing",
    ),
    "ends-whole-fight": ("This ends the fight for everyone at the table.", "rules/turns"),
}


class QStarNarrator(RollNarrator):
    PROBLEMS: ClassVar[Mapping[str, Wording]] = _PROBLEMS
    book: QStar

    def problem_words(self, problem: Problem) -> Mapping[str, str]:
        if problem.code in ("perk-needs", "perk-not-earned"):
            return {"needs": needs_words(self.book, self.book.perks[problem.subject.removeprefix("perks/")])}
        obstacle = str(problem.details.get("obstacle", ""))
        return {"Obstacle": capital(obstacle), "obstacle": obstacle.lower()}

    def sentence(self, event: Event) -> str:
        # A table's log is read by everyone, so only a sheet says "you".
        book, is_you = self.book, not event.member
        match event:
            case shared.DamageTaken(amount, source, is_over_time=True):
                return f"{source} deals {counted(amount, 'wound')}."
            case events.Incapacitated(is_dead, is_dying) if is_dead or is_dying:
                state = "dead" if is_dead else "incapacitated and dying"
                if event.member == self.actor:
                    return f"You are {state}." if is_you else f"{self.name_of(event.member)} is {state}."
                return f"{capital(state)}."
            case events.Incapacitated():
                state = "you are incapacitated" if is_you else "incapacitated"
                return f"Over {book.number('heavy-hit')} wounds in one hit: {state}."
            case events.AcquisitionLost(key, amount, most):
                whose = "your" if is_you else "the"
                return f"{self.amount(key, amount)} lost, because {whose} maximum is {most}."
            case events.LoadChanged(bulk, capacity, upkeep):
                whose = "Your" if is_you else "The"
                change = f" {whose} Resources maximum {'falls' if upkeep > 0 else 'rises'} by {abs(upkeep)}."
                return f"Bulk {bulk} of {capacity}.{change if upkeep else ''}"
            case events.LevelReached(level, skill, attribute):
                also = f" and {counted(attribute, 'Attribute Point')}" if attribute else ""
                gains = "you gain" if is_you else "they gain"
                return f"Level {level}: {gains} {counted(skill, 'Skill Point')}{also}."
            case events.StepBought("starting-attributes", cost):
                return f"Costs {cost} of your starting Attribute Points."
            case events.StepBought(budget, cost):
                return f"Costs {counted(cost, book.game.budgets[budget].name)}."
            case events.SuccessesCounted(progress, needed):
                return f"{progress} of {counted(needed, 'success', 'successes')}."
            case events.TaskEnded(name, "done", spent):
                return f"{name} is done, for {spent} Spare Time in all."
            case events.TaskEnded(ending=ending):
                return next(f"{words}." for key, words in ON_FAILURE.items() if key == ending)
            case events.FluencyReached(language, fluency):
                return f"{language or NATIVE_LANGUAGE} is now at {fluency}."
            case events.ActionPaid(_, cost, paid, changes):
                perks = "".join(f", {signed(by)} {book.perks[key].name}" for key, by in changes.items())
                return f"Costs {counted(paid, 'action point')}{f' ({cost}{perks})' if perks else ''}."
            case events.PerkTriggered(key, is_free):
                return book.perks[key].name + (": the next melee attack is free." if is_free else " applies.")
            case events.StillDying(members):
                return f"Still dying: {', '.join(map(self.name_of, members))}."
            case shared.InitiativeRolled():
                return ""
        return super().sentence(event)

    def notes(self, happened: Sequence[Event]) -> list[str]:
        """The rolls for turn order make one sentence. Action points that a fight resets go without saying."""
        if any(isinstance(each, shared.FightStarted | shared.FightEnded) for each in happened):
            happened = [each for each in happened if not _empties_action_points(each)]
        rolls = {each.member: each.roll for each in happened if isinstance(each, events.TurnOrderRolled)}
        order = next((each.order for each in happened if isinstance(each, shared.FightStarted)), ())
        told = [
            f"{self.name_of(key)} {roll.die} {self.faces(roll.dice)} = "
            + ("critical failure" if roll.is_critical else number_text(roll.total))
            for key in order
            if (roll := rolls.get(key))
        ]
        attribute = self.book.attributes[self.book.game.turn_order_attribute].name
        return [*([f"{attribute} rolls: {'; '.join(told)}."] if told else []), *super().notes(happened)]

    def outcome(self, check: CheckJudged, happened: Sequence[Event]) -> str:
        for event in happened:
            match event:
                case events.HealthRolled(amount, max_health, is_gain):
                    whose = f"{self.name_of(event.member)}'s" if event.member else "Your"
                    return f"{whose} Health {f'rises by {amount}' if is_gain else f'is {max_health}'}."
                case events.ContestWon(winner):
                    return f"{self.name_of(winner)} wins."
                case events.AttackResolved(wounds=None):
                    return "A miss."
                case events.AttackResolved(wounds=int(wounds)) if isinstance(check, events.RollJudged):
                    extra = f" + {event.extra_roll} {event.extra_name.lower()}" if event.extra_roll else ""
                    parts = f"{event.weapon_damage} weapon + {counted(check.extras, 'Extra')}{extra}"
                    return f"{counted(wounds, 'wound')} ({parts})."
        return super().outcome(check, happened)

    def result(self, title: str, happened: Sequence[Event]) -> Result | None:
        """An attack's title names its skill. The line for a hit or a contest at a table tells the outcome."""
        attack = next((each for each in happened if isinstance(each, events.AttackResolved)), None)
        result = super().result(
            f"{title}: {self.book.skills[attack.skill].name}" if attack else title, happened
        )
        is_hit = attack is not None and attack.wounds is not None
        if result and (is_hit or any(isinstance(each, events.ContestWon) for each in happened)):
            return replace(result, text=f"{result.text} {result.outcome}")
        return result


def _empties_action_points(event: Event) -> bool:
    return isinstance(event, shared.ResourceChanged) and event.resource == ACTION_POINTS and not event.after
