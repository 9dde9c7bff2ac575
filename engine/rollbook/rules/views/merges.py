"""One merge of two saves of a character, as the player or the GM is shown it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from rollbook.errors import RollbookError
from rollbook.rules.codec import encode_sparse
from rollbook.rules.content import Rulebook
from rollbook.rules.game_code import GameCode
from rollbook.rules.mechanics import Stats
from rollbook.rules.play.ancestors import Ancestry, Copy
from rollbook.rules.play.lineage import OWN, Merged, head_of
from rollbook.rules.play.merging import Choice, Conflict, Merge
from rollbook.rules.play.overflow import Undone
from rollbook.rules.play.saves import Save, Step
from rollbook.rules.play.table import read_character
from rollbook.rules.request import Json
from rollbook.rules.views.merge_answers import MergeChange, MergeConflict, MergeDone, MergeOption, MergeView
from rollbook.rules.views.merge_wording import MergeWording

_NO_ANCESTOR = (
    "These two copies do not record what they last had in common, so there is no telling who changed what, "
    "and nothing is added up. Choose what to keep wherever they differ."
)


class SaveMerge:
    """`choices` settles conflicts by their ids. `at_table`, the save is a member's, and takes no journal."""

    def __init__(
        self,
        code: GameCode,
        book: Rulebook,
        save: Save,
        incoming: Save,
        choices: Mapping[str, object],
        *,
        at_table: bool = False,
    ) -> None:
        if save.id != incoming.id:
            raise RollbookError("these are two different characters, not two copies of one")
        self.code, self.book, self.save, self.incoming = code, book, save, incoming
        self.at_table = at_table
        self.choices = {key: _as_choice(key, value) for key, value in choices.items()}
        self.mine, self.theirs = self._stats(save.character), self._stats(incoming.character)
        copies = (Copy(each.character, each.lineage_of()) for each in (save, incoming))
        self.ancestry = Ancestry(next(copies), next(copies), self._combined)
        ancestor, undone = self.ancestry.ancestor, self.ancestry.undone
        self.base = None if ancestor is None else self._stats(ancestor)
        self.merge = Merge(code.merge_rules, self.base, self.mine, self.theirs, self.choices, undone)
        self.state: Json = encode_sparse(self.merge.character)
        self.result = self._stats(self.state, "the merged character")
        self.wording = MergeWording(code, self.mine, self.theirs, self.base or self.mine)
        self.lines = [] if at_table else self._new_lines()

    @property
    def has_news(self) -> bool:
        """Whether the other copy holds anything that this one has not taken in."""
        return bool(self.lines) or self.theirs.character != (self.base or self.mine).character

    @property
    def unanswered(self) -> list[Conflict]:
        return [each for each in self.merge.conflicts if each.id not in self.choices]

    def marker(self, member: str, *, replaces: bool = False) -> Merged:
        before, incoming = (head_of(each.lineage_of()) for each in (self.save, self.incoming))
        merged = Merged(member=member, before=before, incoming=incoming)
        return {**merged, "replaces": True} if replaces else merged

    def view(self) -> MergeView:
        mine, incoming = self.headings()
        return MergeView(
            changes=self.changes(),
            conflicts=[self._conflict(each) for each in self.unanswered],
            questions=[self._conflict(each) for each in self.merge.conflicts],
            warnings=self.warnings(),
            headings={"mine": mine, "incoming": incoming},
            has_ancestor=self.base is not None,
            has_news=self.has_news,
            journal_lines=len(self.lines),
        )

    def headings(self) -> tuple[str, str]:
        if self.at_table:
            return "At this table", "In the player's copy"
        is_from_table = self.incoming.lineage_of().get("handed_back")
        return "On your sheet", "At the GM's table" if is_from_table else "In the other copy"

    def changes(self) -> list[MergeChange]:
        """What each side did since the ancestor, and then each number that both sides moved."""
        if not (self.base and self.has_news):
            return []
        has_held, cancelled = self.ancestry.has_held_ancestor(), self.merge.overflow.cancelled
        hidden = [
            None
            if held
            else {path[1]: parts[at] for path, parts in cancelled.items() if path[0] == "resources"}
            for at, held in enumerate(has_held)
        ]
        mine = self.wording.changes(self.base, self.mine, hidden[0])
        incoming = self.wording.changes(self.base, self.theirs, hidden[1])
        both = self.wording.totals(self.base, self.mine, self.theirs, self.result, has_held=has_held[0])
        return [
            *(MergeChange(side="incoming", text=each) for each in incoming),
            *(MergeChange(side="mine", text=each) for each in mine),
            *(MergeChange(side="both", text=each) for each in both),
        ]

    def warnings(self) -> list[str]:
        """What neither copy suffered from alone, such as the same credits spent on both sides."""
        if not self.has_news:
            return []
        known = {each.key for side in (self.mine, self.theirs) for each in side.open_problems()}
        problems = [each for each in self.result.open_problems() if each.key not in known]
        return [
            *([] if self.base or not self.merge.conflicts else [_NO_ANCESTOR]),
            *map(self.wording.cancelled, self.merge.overflow.cancelled),
            *map(self.wording.limit, self.merge.limited),
            *(self.wording.ended_twice(*each) for each in self.merge.ended_twice),
            *map(self.wording.given_up_twice, self.merge.given_up_twice),
            *(
                f"The merged character breaks a rule. {text}"
                for text in self.code.characters.narrator(self.book).texts(problems)
            ),
        ]

    def done(self, command_id: str) -> MergeDone:
        is_from_table = self.incoming.lineage_of().get("handed_back")
        label = "Merge with the GM's copy" if is_from_table else "Merge with another copy"
        return MergeDone(**self.view(), save=self._merged_save(command_id, label).document(), label=label)

    def _merged_save(self, command_id: str, label: str) -> Save:
        """One step on. With no ancestor to go by, nothing is merged until every difference is settled."""
        if not self.has_news or (not self.base and self.unanswered):
            return self.save
        warnings = [each for each in self.warnings() if each != _NO_ANCESTOR]
        # Lines from the other copy's journal say what it did. Without them, or in doubt, this line has to.
        told = [] if self.lines and not warnings else self.wording.changes(self.mine, self.result)
        save = replace(self.save.with_lines(self.lines), lineages={OWN: self.ancestry.joined()})
        save = replace(save, portrait=save.portrait or self.incoming.portrait)
        step = Step(id=command_id, label=label, patch={}, merged=self.marker(OWN))
        return save.after(self.state, step, " ".join([f"{label}.", *told, *warnings]))

    def _new_lines(self) -> list[tuple[str, Sequence[str]]]:
        """A merge that was undone has left its lines in the journal, so those are not brought again."""
        held = {source[0] for _, source in self.save.sourced_lines()}
        if not self.base:
            own = set(self.save.journal)
            sourced = self.incoming.sourced_lines()
            older = self.incoming.journal[: len(self.incoming.journal) - len(sourced)]
            lines = [*((line, [""]) for line in older), *sourced]
            return [(line, source[:1]) for line, source in lines if line not in own]
        return [
            (line, [version])
            for line, (version, *_) in self.incoming.sourced_lines()
            if version and version not in held and not self.ancestry.has(version)
        ]

    def _conflict(self, conflict: Conflict) -> MergeConflict:
        values = self.wording.answers(conflict, self.mine, self.theirs)
        options = [
            MergeOption(id=side, text=f"{heading}: {value}")
            for side, heading, value in zip(("mine", "incoming"), self.headings(), values, strict=True)
        ]
        if conflict.both is not None:
            options.append(MergeOption(id="both", text="Both"))
        return MergeConflict(id=conflict.id, text=self.wording.question(conflict), options=options)

    def _combined(self, base: Json, one: Json, other: Json, undone: Undone) -> Json:
        sides = self._stats(base), self._stats(one), self._stats(other)
        merge = Merge(
            self.code.merge_rules, *sides, None, undone, (self.mine.character, self.theirs.character)
        )
        state: Json = encode_sparse(merge.character)
        return state

    def _stats(self, state: Json, what: str = "a copy of this character") -> Stats:
        try:
            return read_character(self.book, self.code.characters.stats, state)
        except RollbookError as error:
            raise RollbookError(f"{what} cannot be read: {error.message}") from None


def _as_choice(key: str, value: object) -> Choice:
    choices: tuple[Choice, ...] = get_args(Choice)
    if value not in choices:
        raise RollbookError(f"the choice for '{key[:60]}' must be one of: {', '.join(choices)}")
    return choices[choices.index(value)]
