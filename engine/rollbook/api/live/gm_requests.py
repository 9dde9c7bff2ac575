"""The `table.*` requests while a table is live, which gain the GM's answers, options and questions."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rollbook.api.live import free_rolls
from rollbook.api.live.waiting import WaitingHandler, defence_in
from rollbook.errors import RollbookError
from rollbook.rules.codec import encode
from rollbook.rules.live.gm_view import HIDE, OPTIONS, SET_OPTION, with_live_marks
from rollbook.rules.live.prompts import ALLOW, ANSWER, DISMISS, ROLL_DICE
from rollbook.rules.live.state import Told, Waiting, without_live
from rollbook.rules.play.seating import members_copy
from rollbook.rules.request import Json, optional, required
from rollbook.rules.views.forms import Control, Form
from rollbook.rules.views.kits import AnySession
from rollbook.rules.views.screens import Screen
from rollbook.rules.words import listing

# The switch that leaves a defense to its member's player.
ASK = "ask-defender"


class GmHandler(WaitingHandler):
    def open(self) -> Json:
        """A table that comes from a file is not live, since the keys of its seats stay on their device."""
        return {**super().open(), "save": without_live(self._stored[0], self.live).document()}

    def hand_back(self) -> Json:
        super().hand_back()
        key = self.request["member"]
        lines = [(each.text, [each.version]) for each in self.live.told if key in each.members]
        return {"save": members_copy(self._stored[0], key).with_lines(lines).document()}

    def _screens(self, subject: AnySession) -> Mapping[str, Callable[[], Screen]]:
        screens = super()._screens(subject)
        return {**screens, "sheet": lambda: with_live_marks(screens["sheet"](), self.live, subject)}

    def plan(self) -> Json:
        action = required(self.request, "action", str)
        if action == ROLL_DICE:
            return free_rolls.roll_form(self.args, is_secret=self.live.is_secret)
        if action == ANSWER:
            return self.answer_form("")
        view = super().plan()
        if self.live.is_secret and view["rolls_dice"]:
            view["warnings"] = [
                "Roll in secret is on, so the players will not see this roll.",
                *view["warnings"],
            ]
        return self._with_question(action, view) if self.live.players and view["rolls_dice"] else view

    def _with_question(self, action: str, view: Json) -> Json:
        """Where the target is a player's, the form starts at asking them."""
        trial = self.trial(action, self.args)
        defence = defence_in(trial.form)
        if not (defence and defence.member in self.live.players and self.defences(action, trial)[1:]):
            return view
        name, form = self._stored[1].name(defence.member), Form(self.args)
        if not form.switch(ASK, f"Ask {name}'s player how to defend", True):
            return {**view, "controls": [encode(form.shown[ASK]), *view["controls"]]}
        chosen = trial.form.shown[defence.control]
        # With other ways to roll besides defenses, the GM still needs the control.
        has_others = len(chosen.options) > len(defence.options)
        kept = encode(
            chosen if has_others else Control(id=chosen.id, label="", kind="document", value=chosen.value)
        )
        return {
            **view,
            **{"button": f"Ask {name}", "goal": "", "working": "", "chances": []},
            "controls": [
                encode(form.shown[ASK]),
                *(kept if each["id"] == chosen.id else each for each in view["controls"]),
            ],
            "throws": [each for each in view["throws"] if each["member"] != defence.member],
        }

    def do(self) -> Json:
        action, throws = required(self.request, "action", str), optional(self.request, "throws", dict) or {}
        own: Mapping[str, Callable[[], Json]] = {
            SET_OPTION: self._set_option,
            HIDE: self._hide,
            ROLL_DICE: lambda: free_rolls.roll_dice(self, self.args),
            ANSWER: lambda: self.take_answer("", throws),
            ALLOW: self._allow,
            DISMISS: lambda: self.dismiss(""),
        }
        if self.is_repeat:
            return super().do()
        if action in own:
            return own[action]()
        args = {key: value for key, value in self.args.items() if key != ASK}
        if not self.args.get(ASK):
            self.request = {**self.request, "args": args}
            return super().do()
        trial = self.trial(action, args)
        if trial.objections and not self.request.get("allow"):
            return {"objections": self.about(action, args).plan()["objections"]}
        waiting_id = self._command(self._stored[0]).command_id
        allowed = tuple(trial.objections)
        return self.advance(
            self.live, Waiting(id=waiting_id, action=action, args=args, throws=throws, objections=allowed)
        )

    def _allow(self) -> Json:
        if (waiting := self.waiting()).defender:
            raise RollbookError("That is waiting for a defense to be chosen.")
        return self.advance(self.live, waiting)

    def _set_option(self) -> Json:
        form = Form(self.args, strict=True)
        chosen = {
            name: form.switch(key, label, getattr(self.live, name)) for key, (name, label) in OPTIONS.items()
        }
        if unknown := self.args.keys() - OPTIONS.keys():
            raise RollbookError(f"a live table has no option '{min(unknown)[:40]}'")
        return self.noted(replace(self.live, **chosen), "")  # type: ignore[arg-type]

    def _hide(self) -> Json:
        """With no `member`, it hides or reveals every foe."""
        session, form = self._stored[1], Form(self.args, strict=True)
        foes = {key: session.name(key) for key in session.lined_up(foes=True)}
        is_hidden = form.switch("hidden", "Hidden", True)
        keys = (form.choice("member", "Foe", foes),) if "member" in self.args else tuple(foes)
        names = [foes[key] for key in keys if (key in self.live.hidden) != is_hidden]
        live = self.live.hiding(keys, is_hidden=is_hidden)
        if not names:
            return self.noted(live, "")
        if is_hidden:
            return self.noted(live, f"The players cannot see {listing(names)}")
        words = f"{listing(names)} {'appears' if len(names) == 1 else 'appear'}"
        return self.noted(live, words, told=Told(step="", label=words, text=f"{words}."))
