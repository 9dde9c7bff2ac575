"""Reads the words after `table do FILE` as an action and its arguments."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from rollbook import RollbookError
from rollbook.games import code_for
from rollbook.rules.names import match_id, meant_id, slug
from rollbook.rules.request import Json
from rollbook.rules.views.common_forms import SAVED_FORMS
from rollbook.rules.views.rule_changes import DISMISS
from rollbook.rules.views.table_forms import TableForms
from rollbook.rules.words import listing
from rollbook_site.cli.action_words import bare_and_named, read_action, sheet_actions, whole_names
from rollbook_site.cli.playing import Player

_MEMBER_KEYS = ("member", "target")
_HISTORY = ("undo", "redo")
# These serve the page's own buttons.
_UNLISTED = ("allow-build", "take-settings", "import")
# These have no form to read until they are given their values.
_FIXED_VALUES = {"as-member": ("member", "do"), "move": ("member", "to"), "walls": ("squares",)}
_MOST_LISTED_VALUES = 3


class TableWords:
    def __init__(self, player: Player, save: Json) -> None:
        self.player, self.save = player, save
        self.members = {each["id"]: each["name"] for each in player.ask("show", save=save)["members"]}
        self.own = [*TableForms(code_for(player.book.game.id).table()).actions(), *_HISTORY]
        on_sheets = sheet_actions(player.book).items()
        self.of_members = {name: keys for name, keys in on_sheets if name not in (*self.own, DISMISS)}

    def read(self, words: Sequence[str]) -> tuple[str, Json]:
        """Bare words fill the action's controls in order, and a name of several words needs no quotes."""
        action = match_id(words[0], {name: name for name in (*self.own, *self.of_members)}, "action")
        if action in SAVED_FORMS:
            return read_action(self.player.book, words)
        action, args = self._read(action, words)
        for key in args.keys() & _MEMBER_KEYS:
            args[key] = self.member(args[key], may_be_other=key == "target")
        return action, args

    def member(self, typed: str, *, may_be_other: bool = False) -> str:
        """A member's id. The first word of a name is enough, if only one member has it."""
        if key := meant_id(typed, self.members):
            return str(key)
        named = [key for key, name in self.members.items() if slug(name).startswith(f"{slug(typed)}-")]
        if len(named) == 1:
            return str(named[0])
        if named:
            raise RollbookError(f"'{typed}' could be {listing((self.members[key] for key in named), 'or')}")
        if may_be_other and not get_close_matches(
            typed.lower(), [each.lower() for each in self.members.values()]
        ):
            return typed
        here = f"; the table has {listing(self.members.values())}" if self.members else ""
        raise RollbookError(f"there is no member '{typed[:60]}'{here}")

    def _read(self, action: str, words: Sequence[str]) -> tuple[str, Json]:
        if action == "as-member" and (size := self._member_length(words[1:])) and words[size + 1 :]:
            # This reaches a sheet's action where the table has one of the same name, such as `rename`.
            own, args = read_action(self.player.book, words[size + 1 :])
            return action, {"member": " ".join(words[1 : size + 1]), "do": own, **args}
        if action in self.of_members:
            return "as-member", self._sheet_action(action, words[1:])
        bare, named = bare_and_named(words[1:], ())
        args = dict(named)
        if action in _HISTORY:
            if bare and action == "redo":
                raise RollbookError(
                    f"'redo' takes no '{bare[0]}'; it puts back the last step that was undone"
                )
            return action, ({"member": " ".join(bare), **args} if bare else args)
        while bare:
            key, size = self._next_value(action, args, bare)
            args[key], bare = " ".join(bare[:size]), bare[size:]
            if key in _MEMBER_KEYS:
                args[key] = self.member(args[key], may_be_other=key == "target")
        return action, args

    def _member_length(self, words: Sequence[str]) -> int:
        first_names = {slug(name).partition("-")[0] for name in self.members.values()}
        return _name_length(words, self.members) or int(bool(words) and slug(words[0]) in first_names)

    def _sheet_action(self, action: str, words: Sequence[str]) -> Json:
        named = [word for word in words if word.startswith("member=")]
        rest = [word for word in words if word not in named]
        size = 0 if named else self._member_length(rest)
        if not (named or size):
            example = " ".join([action, next(iter(self.members.values()), "NAME"), *self.of_members[action]])
            raise RollbookError(
                f"'{action}' is an action of one member's sheet, so name them first: {example}"
            )
        member = named[0].removeprefix("member=") if named else " ".join(rest[:size])
        return {"member": member, "do": action, **read_action(self.player.book, [action, *rest[size:]])[1]}

    def _next_value(self, action: str, args: Json, bare: list[str]) -> tuple[str, int]:
        """The control that the next bare words fill, and how many of them it takes."""
        controls = self._controls(action, args, bare)
        control = next((each for each in controls if each["id"] not in args and _is_main(each)), None)
        if control is None:
            raise RollbookError(f"'{action}' takes no '{bare[0]}'; set a value as key=value, and see --plan")
        if control["kind"] == "choice":
            entry_length = len(whole_names(self.player.book, bare)[0].split()) - len(bare[0].split()) + 1
            return control["id"], _name_length(bare, dict(control["options"])) or entry_length
        if control["kind"] == "stepper":
            return control["id"], 1
        # Text runs to the end, but for a number after it, as in `enter-labyrinth The Deep 3`.
        return control["id"], len(bare) - (len(bare) > 1 and bare[-1].isdecimal())

    def _controls(self, action: str, args: Json, bare: Sequence[str] = ()) -> list[Json]:
        member = {"id": "member", "kind": "choice", "options": self.members}
        if action in _FIXED_VALUES:
            return [
                member if key == "member" else {"id": key, "kind": "line"} for key in _FIXED_VALUES[action]
            ]
        try:
            controls: list[Json] = self.player.plan(self.save, action, args)["controls"]
        except RollbookError:
            # The form may refuse the member that it starts with, as `come-back` does one who is not away.
            if "member" not in args and self._member_length(bare):
                return [member]
            raise
        return controls

    def listed(self) -> dict[str, Sequence[str]]:
        """The table's own actions, each with the first values that its form asks for at present."""
        buttons = set(code_for(self.player.book.game.id).table().replaces.items())
        hidden = {*_UNLISTED, *(own for sheets, own in buttons if own != sheets)}
        return {name: self._first_values(name) for name in self.own if name not in hidden}

    def _first_values(self, action: str) -> Sequence[str]:
        try:
            controls = [] if action in _HISTORY else self._controls(action, {})
        except RollbookError:
            return ["..."]
        # A control of each member's own, such as a wage, has that member's id in its name.
        keys = [
            each["id"] for each in controls if _is_main(each) and not each["id"].endswith((*self.members,))
        ]
        return keys[:_MOST_LISTED_VALUES]


def _is_main(control: Json) -> bool:
    return bool(control["kind"] != "switch")


def _name_length(words: Sequence[str], options: Mapping[str, str]) -> int:
    """How many of the first words make up the longest name among the options, or 0."""
    return next((size for size in range(len(words), 0, -1) if meant_id(" ".join(words[:size]), options)), 0)
