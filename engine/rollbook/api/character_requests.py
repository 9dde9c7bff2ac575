"""The `character.*` requests."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property

from rollbook.api.handler import RequestHandler, summary_of
from rollbook.api.rule_changes import RuleChangeHandler
from rollbook.dice.source import DiceSource
from rollbook.rules.codec import encode, encode_sparse
from rollbook.rules.content import find
from rollbook.rules.mechanics import Stats
from rollbook.rules.play import CharacterUpdate, CommandContext
from rollbook.rules.play.commands import SavedUpdate
from rollbook.rules.play.saves import Save
from rollbook.rules.play.table import read_character
from rollbook.rules.request import Json, optional, required
from rollbook.rules.views.answers import Summary, TabName
from rollbook.rules.views.builder_steps import FINISH, BuilderView
from rollbook.rules.views.forms import Form
from rollbook.rules.views.kits import CharacterKit
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.ready_made import ready_made, with_loadout
from rollbook.rules.views.screens import Button, Item, Screen
from rollbook.rules.views.shop_entrance import shop_tab


class CharacterHandler(RuleChangeHandler):
    kind = "character"
    operations = (*RequestHandler.operations, "advise", "merge")

    @cached_property
    def kit(self) -> CharacterKit[Stats]:
        return self.code.characters

    def view(self) -> Json:
        """The print screen without a save is a blank sheet."""
        if self.request.get("screen") == "print" and "save" not in self.request:
            blocks = self._drawn(self.kit.printed(self.kit.blank(self.book), True))
            return {"name": "", "subtitle": self.book.game.name, "blocks": blocks}
        if self.request.get("screen") == "builder":
            return self._with_changes(self._builder_view())
        return super().view()

    def _builder_view(self) -> Json:
        save, stats = self._read()
        screen = self.kit.builder(stats)
        step = screen.step(self.request.get("tab"))
        return {
            **BuilderView(
                **self._summary(save, stats),
                subtitle=screen.subtitle,
                emblem=screen.emblem,
                chips=[],
                status=encode_sparse(list(step.status)),
                tabs=[TabName(id=each.id, name=each.name) for each in screen.tabs],
                tab=step.id,
                blocks=self._drawn(step.blocks()),
                question=step.question,
                help=step.help,
                terms=encode_sparse([Item(label=self.book.name_at(each), link=each) for each in step.terms]),
                unsettled=[each.id for each in screen.tabs if not each.is_settled],
                finish=encode_sparse(Button("Finish for me", FINISH)) if screen.can_finish else None,
            )
        }

    def advise(self) -> Json:
        """What an entry's page says about this character."""
        collection, entry_id = required(self.request, "collection", str), required(self.request, "id", str)
        find(self.book.game.collections, collection, "collection")
        find(self.book.collection(collection), entry_id, "entry")
        advice = self.kit.advice(self._read()[1], collection, entry_id)
        return {"advice": advice and encode(advice)}

    def merge(self) -> Json:
        """Takes in what `incoming`, another copy of this character, has that `save` lacks."""
        from rollbook.rules.views.merges import SaveMerge  # Most visits never need it.

        save, incoming = self._read()[0], self._read_save(self.request.get("incoming"))
        merge = SaveMerge(self.code, self.book, save, incoming, optional(self.request, "choices", dict) or {})
        self.request = {**self.request, "action": "merge"}
        return {**merge.done(self._command(save).command_id)}

    def _create(self, source: DiceSource) -> Json:
        """From a `build`, a `ready_made` id, or at `random`. With none of them, it is a blank character.

        One that is `equipped` gets as much of its suggested loadout as the `table_settings` offer.
        """
        kit, book, build = self.kit, self.book, self.request.get("build", {})
        if ready := optional(self.request, "ready_made", str):
            character = ready_made(kit, book, ready, source=source)
        else:
            if self.request.get("random"):
                build = kit.random_build(kit.blank(book), source)
            character = kit.build(book, build, source).character
        if self.request.get("equipped"):
            given = optional(self.request, "table_settings", dict)
            settings = None if given is None else {key: str(option) for key, option in given.items()}
            character = with_loadout(kit, kit.stats(book, character), settings)
        state: Json = encode_sparse(character)
        return state

    def _subject(self, state: Json) -> Stats:
        return read_character(self.book, self.kit.stats, state)

    def _forms(self) -> Mapping[str, Callable[[Stats, Form], Plan]]:
        return {name: action.form for name, action in self.kit.all_actions.items()}

    def _update(self, subject: Stats, context: CommandContext) -> CharacterUpdate:
        return self.kit.update(subject, context)

    def _narrator(self, subject: Stats, update: SavedUpdate, actor: str) -> Narrator:
        return self.kit.narrator(self.book)

    def _screens(self, subject: Stats) -> Mapping[str, Callable[[], Screen]]:
        def on_paper() -> Screen:
            sheet = self.kit.sheet(subject)
            return replace(
                sheet,
                tabs=[replace(tab, blocks=lambda: self.kit.printed(subject, False)) for tab in sheet.tabs],
            )

        def on_screen() -> Screen:
            sheet = self.kit.sheet(subject)
            shop = shop_tab(sheet)
            if shop and shop.id == self.request.get("tab"):
                return replace(sheet, status=[shop.purse()])
            return sheet

        return {"builder": lambda: self.kit.builder(subject), "sheet": on_screen, "print": on_paper}

    def _summary(self, save: Save, subject: Stats) -> Summary:
        narrator = self.kit.narrator(self.book)
        problems = [encode(narrator.problem(each)) for each in subject.open_problems()]
        return {**summary_of(save, subject.character.name, subject.values()), "problems": problems}
