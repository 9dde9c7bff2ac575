"""Commands that wait: for the GM to allow them, or for their target to choose a defense."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rollbook.api.live.recording import RecordingHandler
from rollbook.errors import RollbookError
from rollbook.rules.codec import encode
from rollbook.rules.live import permissions
from rollbook.rules.live.prompts import PROMPT
from rollbook.rules.live.secrets import Secrets
from rollbook.rules.live.state import Live, Option, Told, Waiting
from rollbook.rules.mechanics import Problem
from rollbook.rules.play import CommandContext, history
from rollbook.rules.request import Json, optional
from rollbook.rules.views.forms import Control, Defence, Form
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.plans import Plan
from rollbook.rules.words import capital

UNDO = "undo"


class Trial(NamedTuple):
    """A form as it would be filled in, and what the rules would object to."""

    form: Form
    plan: Plan
    problems: list[Problem]
    objections: list[str]

    @property
    def args(self) -> Json:
        return {key: each.value for key, each in self.form.shown.items() if each.value is not None}


class WaitingHandler(RecordingHandler):
    @cached_property
    def secrets(self) -> Secrets:
        return Secrets(self.live, self._stored[1])

    @cached_property
    def args(self) -> Json:
        return optional(self.request, "args", dict) or {}

    def about(self, action: str, args: Mapping[str, object]) -> RecordingHandler:
        """A handler for another command at this table, which has read the table already."""
        request = {
            "game": self.book.game.id,
            "save": self.request["save"],
            "action": action,
            "args": dict(args),
        }
        handler = RecordingHandler(self.code, self.book, request)
        vars(handler).update(_stored=self._stored, live=self.live, is_from_player=self.is_from_player)
        return handler

    def filled(
        self, action: str, args: Mapping[str, object], session: AnySession | None = None
    ) -> tuple[Form, Plan]:
        form = Form(args)
        return form, self.about(action, args)._fill(session or self._stored[1], form)

    def trial(self, action: str, args: Mapping[str, object]) -> Trial:
        session = self._stored[1]
        form, plan = self.filled(action, args)
        update = self._run(session, plan, CommandContext())[0]
        problems = update.context.objections
        return Trial(form, plan, problems, self._narrator(session, update, plan.actor).texts(problems))

    def defences(self, action: str, trial: Trial) -> list[Option]:
        """Those that the target could choose without breaking a rule that another choice keeps."""
        if not (defence := defence_in(trial.form)):
            return []
        control, own = trial.form.shown[defence.control], self.attackers_args(action, trial)
        broken = {key: {*self.trial(action, {**own, control.id: key}).objections} for key in defence.options}
        anyway = set.intersection(*broken.values())
        odds = dict(zip((key for key, _ in control.options), control.option_notes, strict=False))
        # The odds of a foe's attack follow from its numbers.
        is_masked = trial.plan.actor in self.secrets.masked and defence.member in self.live.players
        return [
            Option(id=key, label=capital(label), note="" if is_masked else odds.get(key, ""))
            for key, label in defence.options.items()
            if broken[key] == anyway
        ]

    def attackers_args(self, action: str, trial: Trial) -> Json:
        """Without the target's controls that stand at their defaults, since those follow the defense."""
        own = {key: value for key, value in trial.args.items() if key not in trial.form.of_target}
        usual = self.filled(action, own)[0].shown
        return {
            key: value for key, value in trial.args.items() if key in own or _value(usual.get(key)) != value
        }

    def advance(self, live: Live, command: Waiting) -> Json:
        """Does a command, unless it must wait for the GM or for its target first."""
        live, is_players = live.without(command.id), bool(command.sender)
        if command.action == UNDO:
            return self.carry_out(
                live, {"action": UNDO, "args": dict(command.args)}, is_from_player=is_players
            )
        trial = self.trial(command.action, command.args)
        if changed := _changed_choice(trial.form, command.args):
            raise RollbookError(
                f"This can no longer be done, because its “{changed.label}” has changed. Cancel it."
            )
        title = trial.plan.title
        command = replace(command, title=title, public_title=self.secrets.unnamed(title))
        objections = self.objections(command, trial)
        if not {*objections} <= {*command.objections}:
            held = replace(command, objections=tuple(objections), defender="", control="", options=())
            return self.noted(live.holding(held), "That waits for the GM to allow it")
        defence = None if command.is_answered else defence_in(trial.form)
        if defence and self._is_asked(defence) and (options := self.defences(command.action, trial))[1:]:
            args = self.attackers_args(command.action, trial)
            asked = replace(
                command, args=args, defender=defence.member, control=defence.control, options=(*options,)
            )
            return self.noted(live.holding(asked), "")
        throws = self._needed(command, trial)
        request = {
            "action": command.action,
            "args": trial.args,
            "throws": throws,
            "allow": bool(trial.objections),
        }
        return self.carry_out(live, request, is_from_player=is_players)

    def objections(self, command: Waiting, trial: Trial) -> list[str]:
        if not command.sender:
            return trial.objections
        own = permissions.needing_the_gm(self._stored[1], trial.plan, command.action, trial.args)
        return [*trial.objections, *own]

    def _is_asked(self, defence: Defence) -> bool:
        return defence.member in self.live.players or self.live.asks_for_foes

    def _needed(self, command: Waiting, trial: Trial) -> Json:
        """Dice that were typed for one defense may have no use against another."""
        if not (command.throws and command.is_answered):
            return dict(command.throws)
        fields = {each["id"] for each in self.about(command.action, trial.args).plan()["throws"]}
        return {key: faces for key, faces in command.throws.items() if key in fields}

    # The actions of a prompt's buttons. `member` is the player who sent one, and is empty for the GM.

    def waiting(self) -> Waiting:
        found = next((each for each in self.live.waiting if each.id == self.args.get(PROMPT)), None)
        if found is None:
            raise RollbookError("That has been settled already.")
        return found

    def _question(self, member: str) -> tuple[Waiting, Json]:
        """A waiting question, and its command's arguments with the defender's answers among them."""
        asked = self.waiting()
        if not asked.defender or member not in ("", asked.defender):
            raise RollbookError("That question is not yours to answer.")
        options = [each.id for each in asked.options]
        usual = asked.args.get(asked.control)
        chosen = self.args.get(asked.control, usual if usual in options else options[0])
        if chosen not in options:
            raise RollbookError(f"Choose one of: {', '.join(each.label for each in asked.options)}.")
        args = {**asked.args, asked.control: chosen}
        # A switch such as "Rarer options" unfolds more of the target's controls.
        theirs = self.filled(asked.action, {**args, **self.args, **_own_choices(asked)})[0].of_target
        return asked, {**args, **{key: value for key, value in self.args.items() if key in theirs}}

    def answer_form(self, member: str) -> Json:
        """The defender's part of the attacker's form: the defense, their own modifiers and their own dice."""
        asked, args = self._question(member)
        form, view = self.filled(asked.action, args)[0], self.about(asked.action, args).plan()
        choice = replace(
            form.shown[asked.control],
            label="Defense",
            options=tuple((each.id, each.label) for each in asked.options),
            option_notes=tuple(each.note for each in asked.options),
            is_extra=False,
        )
        own = [replace(each, is_extra=False) for key, each in form.shown.items() if key in form.of_target]
        which = Control(id=PROMPT, label=PROMPT, kind="document", value=asked.id)
        may_type = self.live.allows_real_dice or not member
        return {
            **plain_form(asked.public_title if member else asked.title, "Defend", [which, choice, *own]),
            "rolls_dice": True,
            "throws": [each for each in view["throws"] if may_type and each["member"] == asked.defender],
        }

    def take_answer(self, member: str, throws: Json) -> Json:
        asked, args = self._question(member)
        if throws:
            check_throws(throws, self.answer_form(member))
        return self.advance(
            self.live, replace(asked, args=args, throws={**asked.throws, **throws}, is_answered=True)
        )

    def dismiss(self, member: str) -> Json:
        """The GM refuses or cancels a waiting command, or its sender takes it back."""
        waiting = self.waiting()
        if member not in ("", waiting.sender):
            raise RollbookError("That is not yours to cancel.")
        live = self.live.without(waiting.id)
        if member or not waiting.sender:
            return self.noted(live, "Canceled")
        words = f"The GM does not allow it: {waiting.public_title}"
        return self.noted(
            live, "Refused", told=Told(step="", label=words, text=f"{words}.", actor=waiting.sender)
        )

    def undo_request(self, member: str, step_id: str, own_run: str) -> Waiting:
        """A player may take back a step of their own that rolled no dice. For any other they ask the GM."""
        save = self._stored[0]
        step, told = (
            next((each for each in save.undo if each["id"] == step_id), None),
            self.live.told_of(step_id),
        )
        if not (step and told and member in (told.actor, *told.members)):
            raise RollbookError("That step can no longer be undone from this device.")
        try:
            history.undone(save, step_id)
        except RollbookError:
            raise RollbookError("More has happened at the table since then, so that step stands.") from None
        if told.has_dice:
            reason = "A roll stands, unless the GM allows it to be undone."
        elif step.get("actor") != member or not step_id.startswith(own_run):
            reason = "You did not take this step, so only the GM can allow it to be undone."
        else:
            reason = ""
        return Waiting(
            id=str(self.request.get("command_id", "")),
            sender=member,
            action=UNDO,
            args={"step": step_id},
            title=f"Undo: {step['label']}",
            public_title=f"Undo: {told.label}",
            objections=(reason,) if reason else (),
        )


def defence_in(form: Form) -> Defence | None:
    """A skill may have other ways to roll, such as a throw to a friend, which nobody defends against."""
    defence = form.defence
    return defence if defence and form.shown[defence.control].value in defence.options else None


def plain_form(title: str, button: str, controls: list[Control]) -> Json:
    return {
        **{"title": title, "button": button, "goal": "", "working": "", "link": "", "rolls_dice": False},
        **{key: [] for key in ("chances", "notes", "warnings", "objections", "throws")},
        "controls": list(map(encode, controls)),
    }


def check_throws(throws: Json, form: Json) -> None:
    offered = {each["id"] for each in form["throws"]}
    if not offered:
        raise RollbookError("At this table the GM's device rolls the dice.")
    if not throws.keys() <= offered:
        raise RollbookError("You can type in only your own dice.")


def _value(control: Control | None) -> object:
    return control and control.value


def _own_choices(asked: Waiting) -> Json:
    return {key: asked.args[key] for key in ("member", "target", "skill", "do") if key in asked.args}


def _changed_choice(form: Form, args: Mapping[str, object]) -> Control | None:
    """A form falls back to another option when the chosen one has gone, which must not happen unseen."""
    choices = (each for each in form.shown.values() if each.kind == "choice" and each.id in args)
    return next((each for each in choices if each.value != args[each.id]), None)
