"""Words a command for the players of a live table. The GM's journal has the whole of it."""

import re
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace

from rollbook.rules.codec import encode
from rollbook.rules.live.secrets import Secrets
from rollbook.rules.live.state import Told
from rollbook.rules.play import DiceRolled, Event, events
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.plans import Performed
from rollbook.rules.views.results import Result
from rollbook.rules.words import joined, number_text

REAL_DICE = "Rolled with real dice."
SECRET_ROLL = "The GM rolls in secret"
# The GM's own actions are told only if they are among these, since most of them prepare what is to come.
_PUBLIC_ACTIONS = ("start-fight", "next-turn", "end-fight", "come-back", "setting")
# Of what happens to the table as a whole in any other of the GM's actions, only this is told.
_PUBLIC_EVENTS = (
    events.MembersSeated,
    events.MembersAway,
    events.MembersReturned,
    events.InitiativeRolled,
    events.FightStarted,
)
_MARGIN = re.compile(r"( by \d+|, exactly)$")


def public_events(secrets: Secrets, narrator: Narrator, happened: Sequence[Event]) -> list[Event]:
    """Leaves out what happens to a hidden foe, and each sentence with a number about a masked one."""
    kept = []
    for event in filter(None, (_without_hidden(secrets, each) for each in happened)):
        sentence = narrator.sentence(event) if event.member in ("", *secrets.masked) else ""
        if secrets.has_number(sentence) if event.member else secrets.unnamed(sentence) != sentence:
            continue
        kept.append(event)
    return kept


def _without_hidden(secrets: Secrets, event: Event) -> Event | None:
    if event.member in secrets.hidden:
        return None
    if isinstance(event, events.TurnStarted):
        return None if event.turn in secrets.hidden else event
    shown = copy(event)
    for name in (
        ("members", "order", "totals") if secrets.hidden and isinstance(event, _PUBLIC_EVENTS) else ()
    ):
        if held := getattr(event, name, None):
            keys = tuple(key for key in held if key not in secrets.hidden)
            # Someone who rolls alone to break a tie must have tied with a hidden foe.
            if len(keys) < (2 if getattr(event, "breaks_a_tie", False) and len(held) > 1 else 1):
                return None
            setattr(shown, name, {key: held[key] for key in keys} if isinstance(held, dict) else keys)
    return shown


class Telling:
    """`party` are the keys of the members who are not foes."""

    def __init__(self, secrets: Secrets, performed: Performed, party: Collection[str]) -> None:
        self.secrets, self.performed, self.party = secrets, performed, party
        self.narrator, self.plan = performed.narrator, performed.plan
        self.events = public_events(secrets, self.narrator, performed.happened)
        chosen = (control.value for control in performed.form.shown.values())
        involved = {self.plan.actor, *chosen, *(each.member for each in performed.happened)}
        self.is_masked = not secrets.masked.isdisjoint(involved)

    def secret(self) -> Told:
        """The players learn only what it did to their own characters."""
        changes = (events.ResourceChanged, events.EffectStarted, events.EffectEnded)
        own = [each for each in self.events if each.member in self.party and isinstance(each, changes)]
        return replace(self._told(SECRET_ROLL, self._named_notes(own)), actor="", is_secret=True)

    def open(self, public_actions: Collection[str], *, has_real_dice: bool) -> Told | None:
        """None if there is nothing that the players would notice."""
        plan, command = self.plan, self.performed.command
        is_seen = plan.actor not in self.secrets.hidden or self._touches_party()
        if not (is_seen and (plan.actor or command.action in (*_PUBLIC_ACTIONS, *public_actions))):
            shown = [each for each in self.events if each.member or isinstance(each, _PUBLIC_EVENTS)]
            notes = self._named_notes(shown)
            return self._told("", notes) if notes else None
        happened = [each for each in self.events if plan.actor or self._is_public(each)]
        label, result = self.narrator.label(plan.label or plan.title, self.events), self._result()
        is_partys = plan.actor in self.party and not self.is_masked
        remarks = [each for each in plan.remarks if is_partys and each != REAL_DICE]
        notes = [*self.narrator.notes(happened), *remarks, *self._allowed()]
        notes += [REAL_DICE] if has_real_dice else []
        turns = [each.turn for each in self.performed.happened if isinstance(each, events.TurnStarted)]
        if turns and turns[-1] in self.secrets.hidden and not notes:
            return None
        # Where no member acts, a foe's dice may be those that set its health.
        secret = self.secrets.hidden if plan.actor else self.secrets.masked
        seen_dice = [each for each in command.dice if each.member not in secret]
        # A game may leave out dice that its own line for the roll has quoted, and a masked line has not.
        dice_line = (Narrator if self.is_masked else type(self.narrator)).dice_line
        dice = dice_line(self.narrator, seen_dice, self.performed.happened, has_result=result is not None)
        return self._told(label, notes, result, dice)

    def _is_public(self, event: Event) -> bool:
        has_turn = any(isinstance(each, events.TurnStarted) for each in self.performed.happened)
        return bool(event.member) or isinstance(event, _PUBLIC_EVENTS) or has_turn

    def _touches_party(self) -> bool:
        target = self.performed.form.shown.get("target")
        return any(
            key in self.party for key in (target and target.value, *(each.member for each in self.events))
        )

    def _named_notes(self, happened: Sequence[Event]) -> list[str]:
        """With no label to say who acts, each note names its member."""
        narrator = copy(self.narrator)
        narrator.actor = ""
        return narrator.notes(happened)

    def _allowed(self) -> list[str]:
        overruled = [
            each.problem for each in self.performed.happened if isinstance(each, events.ObjectionOverruled)
        ]
        if self.is_masked or self.plan.actor not in self.party:
            return ["The GM allows it."] if overruled else []
        return [f"GM allows it: {text}" for text in self.narrator.texts(overruled)]

    def _result(self) -> Result | None:
        """Every die is shown. What a roll had to beat, and by how much it did, would give a foe away."""
        result = self.performed.result
        if result is None or not self.is_masked:
            return result
        verdict = result.verdict and replace(result.verdict, text=_MARGIN.sub("", result.verdict.text))
        first = next((each.dice for each in self.performed.happened if isinstance(each, DiceRolled)), ())
        faces = ", ".join(map(self.narrator.die_words, first))
        detail = joined(*self.narrator.changes_to_roll(self.performed.happened), by=", ")
        title = f"{result.title} ({detail})" if detail else result.title
        line = f"{title}: [{faces}] = {number_text(result.total)}."
        is_new = verdict and verdict.text.lower() not in result.outcome.lower()
        text = joined(line, f"{verdict.text}." if verdict and is_new else "", result.outcome, by=" ")
        hint = result.hint if self._payers() else ""
        # It may count a foe's Karma.
        hint = " ".join(each for each in re.split(r"(?<=\.) ", hint) if not self.secrets.names_a_foe(each))
        return replace(result, detail=detail, verdict=verdict, text=text, hint=hint)

    def _payers(self) -> dict[str, str]:
        payers = self.narrator.reroll_payers(self.performed.happened)
        return {str(number): key for number, key in payers.items() if key in self.party}

    def _told(self, label: str, notes: Sequence[str], result: Result | None = None, dice: str = "") -> Told:
        secrets, command = self.secrets, self.performed.command
        text = joined(result.text if result else label and f"{label}.", *notes, dice, by=" ")
        shown = result and replace(
            result,
            outcome=joined(result.outcome, *notes, by=" "),
            text=joined(result.text, *notes, by=" "),
            resume=None,
        )
        return Told(
            step=command.command_id,
            label=secrets.unnamed(label or notes[0].removesuffix(".")),
            text=secrets.unnamed(text),
            actor=self.plan.actor if self.plan.actor in self.party else "",
            has_dice=bool(label and command.dice),
            result=secrets.unnamed(encode(shown)) if shown else None,
            payers=self._payers() if result else {},
            resume=result.resume if result else None,
        )
