"""What the `character.*` and `table.*` requests share. Each takes a whole save."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from random import SystemRandom
from typing import ClassVar, Generic, TypeVar

from rollbook.api.last_roll import LastRoll
from rollbook.dice.source import DiceSource, dice_source
from rollbook.dice.views import chance_view
from rollbook.errors import RollbookError
from rollbook.rules.codec import decode, encode, encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.game_code import GameCode
from rollbook.rules.names import match_id, nearest
from rollbook.rules.play import CommandContext, Event, events, history
from rollbook.rules.play.commands import Command, SavedUpdate, short_id
from rollbook.rules.play.dice import CommandDice, DiceNeeded, PossibleThrow, Throw
from rollbook.rules.play.rehearsal import possible_throws
from rollbook.rules.play.saves import FORMAT, LONGEST_COMMAND_ID, Kind, Save, Step, read_save
from rollbook.rules.request import Json, Request, RequestDice, listed, optional, required
from rollbook.rules.views.answers import Done, FormView, ScreenView, Summary, TabName
from rollbook.rules.views.dice_fields import dice_fields, throws_not_needed, typed_throws
from rollbook.rules.views.forms import Form
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.plans import Performed, Plan
from rollbook.rules.views.screens import Block, Item, Screen
from rollbook.rules.views.shop_entrance import SHOP_TAB
from rollbook.rules.words import joined

# A step keeps its command unless that is longer than this, as a seated character's whole file is.
_LONGEST_KEPT_COMMAND = 1_000

SubjectT = TypeVar("SubjectT")


class RequestHandler(ABC, Generic[SubjectT]):
    """Answers one request. Its subject is what forms and screens read: a character's stats, or a table."""

    kind: ClassVar[Kind]
    operations: ClassVar[tuple[str, ...]] = ("new", "open", "show", "view", "plan", "do")

    def __init__(self, code: GameCode, book: Rulebook, request: Request) -> None:
        self.code, self.book, self.request = code, book, request

    @abstractmethod
    def _create(self, source: DiceSource) -> Json:
        """The state of a new save."""

    @abstractmethod
    def _subject(self, state: Json) -> SubjectT:
        """Decodes and checks a saved state."""

    @abstractmethod
    def _forms(self) -> Mapping[str, Callable[[SubjectT, Form], Plan]]: ...

    @abstractmethod
    def _update(self, subject: SubjectT, context: CommandContext) -> SavedUpdate: ...

    @abstractmethod
    def _narrator(self, subject: SubjectT, update: SavedUpdate, actor: str) -> Narrator: ...

    @abstractmethod
    def _screens(self, subject: SubjectT) -> Mapping[str, Callable[[], Screen]]: ...

    @abstractmethod
    def _summary(self, save: Save, subject: SubjectT) -> Summary: ...

    def answer(self, operation: str) -> Json:
        if operation not in self.operations:
            raise RollbookError(f"there is no operation '{self.kind}.{operation[:40]}'")
        answered: Json = getattr(self, operation.replace("-", "_"))()
        return answered

    def new(self) -> Json:
        source = RequestDice(self.request)
        state = self._create(source)
        source.finish()
        naming = dice_source(seed=optional(self.request, "seed", int))
        save_id = "".join(f"{naming.draw(256) - 1:02x}" for _ in range(6))
        return {
            "save": Save(rollbook=self.kind, game=self.book.game.id, id=save_id, character=state).document()
        }

    def open(self) -> Json:
        """Checks a save from outside, right down to drawing it, before anything is stored."""
        save, subject = self._read()
        subtitle = self._draw_every_tab(subject)
        return {"save": save.document(), "subtitle": subtitle}

    def _draw_every_tab(self, subject: SubjectT) -> str:
        """Returns the sheet's subtitle."""
        screens = {draw: draw() for name, draw in self._screens(subject).items() if name != "print"}
        skipped = self._repeated_tabs(subject)
        for tab in (tab for screen in screens.values() for tab in screen.tabs if tab.id not in skipped):
            # A shop draws the catalog, and nothing of the save that the sheet does not.
            if not tab.id.endswith(SHOP_TAB):
                tab.blocks()
        return [*screens.values()][-1].subtitle

    def _repeated_tabs(self, subject: SubjectT) -> Collection[str]:
        """The tabs that draw nothing that another tab does not."""
        return ()

    def show(self) -> Json:
        return {**self._summary(*self._read())}

    def view(self) -> Json:
        save, subject = self._read()
        name = optional(self.request, "screen", str) or "sheet"
        screens = self._screens(subject)
        if name not in screens:
            raise RollbookError(f"there is no screen '{name[:40]}'")
        screen = screens[name]()
        tab = next((each for each in screen.tabs if each.id == self.request.get("tab")), screen.tabs[0])
        return {
            **ScreenView(
                **self._summary(save, subject),
                subtitle=screen.subtitle,
                emblem=screen.emblem,
                chips=encode_sparse(list(screen.chips)),
                status=encode_sparse([item for item in (screen.health, *screen.status) if item]),
                tabs=[TabName(id=each.id, name=each.name) for each in screen.tabs if each.name],
                tab=tab.id,
                blocks=self._drawn(tab.blocks()),
            )
        }

    def plan(self) -> Json:
        """The form, with a trial run's objections, and what it would do if that needs no dice."""
        form = Form(optional(self.request, "args", dict) or {}, was_typed=bool(self.request.get("typed")))
        subject = self._read()[1]
        plan = self._fill(subject, form)
        update, state = self._run(subject, plan, CommandContext())
        narrator = self._narrator(subject, update, plan.actor)
        fields = dice_fields(self._throws(subject, plan), narrator) if state is None else []
        foreseen = [] if state is None or plan.notes else narrator.notes(update.context.events)
        return {
            **FormView(
                title=plan.title,
                button=plan.button,
                goal=plan.goal,
                working=plan.working,
                chances=[{"label": label, **chance_view(chance)} for label, chance in plan.chances],  # type: ignore[typeddict-item]
                notes=[*plan.notes, *foreseen, *plan.remarks],
                warnings=list(plan.warnings),
                objections=[encode(narrator.problem(each)) for each in update.context.objections],
                link=plan.link,
                rolls_dice=plan.rolls_dice or state is None,
                throws=[encode(each) for each in fields],
                controls=[encode(control) for control in form.shown.values()],
            ),
            **({"is_rated": True} if plan.is_rated else {}),
            **({"has_job": True} if plan.job else {}),
        }

    def do(self) -> Json:
        """Gives `objections` and changes nothing if the action is illegal, unless `allow` is set."""
        save, subject = self._read()
        command = self._command(save)
        if "command_id" in self.request and command.command_id in save.commands:
            label = next((step["label"] for step in save.undo if step["id"] == command.command_id), "")
            return {**self._done(save, label), "quiet": True, "repeated": True}
        action = command.args.get("do") if command.action == "as-member" else command.action
        if action in ("undo", "redo"):
            return self._undo_or_redo(save, subject, command, is_undo=action == "undo")
        step_id = optional(self.request, "amends_step", str)
        reroll = None if command.amends is None else history.Reroll(save, command.amends, step_id)
        return self._perform(save, self._decoded(reroll.before) if reroll else subject, command, reroll)

    def _perform(
        self, save: Save, subject: SubjectT, command: Command, reroll: history.Reroll | None
    ) -> Json:
        form = Form(command.args, strict=True)
        plan = self._fill(subject, form)
        if unknown := [key for key in command.args if key not in form.shown]:
            raise RollbookError(f"this action takes no '{unknown[0]}'{nearest(unknown[0], form.shown)}")
        if plan.reroll is not None:
            return self._last_roll().change(plan.reroll)
        # A re-roll gives whatever it makes the same ids as the first roll did.
        first_id = reroll.first_id if reroll else command.command_id
        update, state = self._run(subject, plan, CommandContext(None, first_id))
        if update.context.objections and not command.allow:
            narrator = self._narrator(subject, update, plan.actor)
            return {"objections": [encode(narrator.problem(each)) for each in update.context.objections]}
        foresee = cache(partial(self._throws, subject, plan))
        typed = {}
        if given := optional(self.request, "throws", dict):
            typed = typed_throws(dice_fields(foresee(), self._narrator(subject, update, plan.actor)), given)
        dice = CommandDice(RequestDice(self.request), (*command.dice, *typed), foresee)
        if state is None:
            update, state = self._run(subject, plan, CommandContext(dice, first_id))
        assert state is not None
        not_needed = throws_not_needed(typed, dice)
        dice.finish()
        state = reroll.merged(state) if reroll else state
        self._decoded(state)  # Nothing is saved that could not be opened again.

        changed = tuple(
            key for key in {**save.character, **state} if save.character.get(key) != state.get(key)
        )
        happened = update.context.events or ([events.Edited(changed)] if changed else [])
        happened += [events.ObjectionOverruled(each) for each in update.context.objections]
        narrator = self._narrator(subject, update, plan.actor)
        label, result = (
            narrator.label(plan.label or plan.title, happened),
            narrator.result(plan.label or plan.title, happened),
        )
        allowed = [f"GM allows it: {text}" for text in narrator.texts(update.context.objections)]
        notes = [*narrator.notes(happened), *plan.remarks, *allowed]
        rolled = narrator.dice_line(dice.record(), happened, has_result=result is not None)
        line = joined(result.text if result else f"{label}.", *notes, rolled, by=" ")
        line = "" if plan.is_quiet and not allowed else line

        command = replace(command, actor=plan.actor, dice=tuple(dice.record()))
        save = self._after(save, state, _step(command, label, reroll), line)
        if result:
            asked = {
                key: self.request[key]
                for key in ("op", "game", "action", "args", "allow")
                if key in self.request
            }
            # A re-roll may turn a miss into a hit, which then needs the damage that was typed.
            asked |= {"throws": not_needed} if not_needed else {}
            amends = {"amends": save.revision, "amends_step": command.command_id}
            result = replace(
                result,
                resume={**asked, **dice.source.replay(), "character": save.id, **amends},
            )
        save = self._recorded(save, Performed(command, form, plan, narrator, happened, result))
        return {
            **self._done(save, label, happened),
            "notes": notes,
            "quiet": plan.is_quiet,
            "assumed": {key: control.value for key, control in form.shown.items() if key not in command.args},
            "result": result and encode(result),
            "command": encode(command),
        }

    def _after(self, save: Save, state: Json, step: Step, line: str) -> Save:
        return save.after(state, step, line)

    def _recorded(self, save: Save, performed: Performed) -> Save:
        """The save that a command has made, with whatever else is kept of that command."""
        return save

    def _undo_or_redo(self, save: Save, subject: SubjectT, command: Command, *, is_undo: bool) -> Json:
        """Undo may name a `step` by its command's id, or at a table a `member`."""
        earlier = save
        if is_undo:
            save, step = history.undone(
                save, optional(command.args, "step", str) or "", self._member(subject, command)
            )
        else:
            save, step = history.redone(save)
        self._decoded(save.character)
        label = f"{'Undo' if is_undo else 'Redo'}: {step['label']}"
        event = events.StepUndone(step["id"]) if is_undo else events.StepRedone(step["id"])
        event.member = step.get("actor", "")
        return {
            **self._done(save.turned(earlier, step, command.command_id, label), label, [event]),
            "command": encode(command),
        }

    def _member(self, subject: SubjectT, command: Command) -> str:
        """The member whose last step is to be undone, if the command names one."""
        return ""

    def _command(self, save: Save) -> Command:
        action, args = required(self.request, "action", str), optional(self.request, "args", dict) or {}
        given = optional(self.request, "command_id", str)
        if given is not None and not (0 < len(given) <= LONGEST_COMMAND_ID and given.isprintable()):
            raise RollbookError(f"'command_id' must be 1 to {LONGEST_COMMAND_ID} printable characters")
        if given is None:
            # Two copies that do the same thing must not share an id, unless the request fixes its dice.
            dice = [self.request.get(key) for key in ("seed", "faces", "throws", "dice")]
            is_repeatable = any(each is not None for each in dice)
            facts = (
                f"{save.fingerprint()} {action} {args} {dice}" if is_repeatable else SystemRandom().random()
            )
            given = short_id(str(save.revision + 1), str(facts))
        return Command(
            command_id=given,
            action=action,
            args=args,
            allow=bool(self.request.get("allow")),
            dice=tuple(decode(Throw, each, strict=True) for each in listed(self.request, "dice", dict)),
            rerolls=tuple(listed(self.request, "rerolls", int)),
            amends=optional(self.request, "amends", int),
        )

    def _fill(self, subject: SubjectT, form: Form) -> Plan:
        forms = self._forms()
        action = match_id(required(self.request, "action", str), {key: key for key in forms}, "action")
        plan = forms[action](subject, form)
        if plan.with_last_roll:
            plan = plan.with_last_roll(self._last_roll().events())
        return plan if plan.reroll is None else replace(plan, notes=self._last_roll().foresee(plan.reroll))

    def _last_roll(self) -> LastRoll:
        return LastRoll(
            self._read()[0], self.request, lambda each: type(self)(self.code, self.book, each).do()
        )

    def _throws(self, subject: SubjectT, plan: Plan) -> list[PossibleThrow]:
        return possible_throws(lambda context: plan.call.run(self._update(subject, context)))

    def _run(self, subject: SubjectT, plan: Plan, context: CommandContext) -> tuple[SavedUpdate, Json | None]:
        """The new state is None if this was a trial run that came to a die."""
        update = self._update(subject, context)
        try:
            plan.call.run(update)
            return update, encode_sparse(update.finish())
        except DiceNeeded:
            return update, None
        except ValueError as error:
            # A model refuses to be made past its limits with a ValueError.
            raise RollbookError(str(error)) from None

    def _done(self, save: Save, label: str, happened: Sequence[Event] = ()) -> Done:
        told = [event.as_json() for event in happened]
        return Done(
            save=save.document(), label=label, notes=[], quiet=False, assumed={}, result=None, events=told
        )

    def _read(self) -> tuple[Save, SubjectT]:
        save = self._read_save(self.request.get("save"), self.kind)
        return save, self._decoded(save.character)

    def _read_save(self, document: object, kind: Kind = "character") -> Save:
        save = read_save(document, kind)
        if save.game != self.book.game.id:
            raise RollbookError(f"this {kind} is for '{save.game}', not {self.book.game.name}")
        if save.format < FORMAT:
            from rollbook.rules.play.migrations import migrate  # Most saves never need it.

            save = migrate(self.book, save, self.code.migrations, self.code.characters.stats.character_type)
        if self.book.former_addresses:
            from rollbook.rules.play.former_ids import with_current_ids  # Most sites never need it.

            save = with_current_ids(self.code, self.book, save)
        return save

    def _decoded(self, state: Json) -> SubjectT:
        try:
            return self._subject(state)
        except RollbookError as error:
            raise RollbookError(f"this {self.kind} cannot be read: {error.message}") from None

    def _drawn(self, blocks: Sequence[Block]) -> list[Block]:
        def marked(item: Item) -> Item:
            record = self.book.record(item.link)
            return replace(item, is_homebrew=True) if record and record.homebrew else item

        if self.book.game.packs:
            blocks = [replace(block, items=list(map(marked, block.items))) for block in blocks]
        drawn: list[Block] = encode_sparse(
            [block for block in blocks if block.items or block.buttons or block.note or block.search]
        )
        return drawn


def summary_of(save: Save, name: str, values: Mapping[str, int]) -> Summary:
    return Summary(
        game=save.game,
        id=save.id,
        name=name,
        values={key: int(value) for key, value in values.items()},
        problems=[],
        undo=save.undo[-1]["label"] if save.undo else None,
        redo=save.redo[-1]["label"] if save.redo else None,
    )


def _step(command: Command, label: str, reroll: history.Reroll | None) -> Step:
    step = Step(id=command.command_id, label=label, patch={})
    if command.actor:
        step["actor"] = command.actor
    if reroll:
        # Undoing this step leaves the first roll standing, so the two must not have the same name.
        step["label"], step["amends"] = f"Change of dice for {label}", reroll.first_id
    kept = {key: value for key, value in encode_sparse(command).items() if key not in ("command_id", "actor")}
    if len(json.dumps(kept)) <= _LONGEST_KEPT_COMMAND:
        step["command"] = kept
    return step
