"""Writes the page's TypeScript types from the engine's Python ones. Run it with `npm run types`."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from inspect import cleandoc
from json import dumps
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from rollbook.api.dice_answers import Contest, Preview, Reading
from rollbook.api.live.host_requests import LiveViews
from rollbook.rules.play.commands import Command
from rollbook.rules.play.saves import Save
from rollbook.rules.views.answers import Done, FormView, Objected, Outlook, ScreenView
from rollbook.rules.views.builder_steps import BuilderView
from rollbook.rules.views.components import COMPONENTS
from rollbook.rules.views.forms import Control
from rollbook.rules.views.jobs import JobAnswer
from rollbook.rules.views.merge_answers import MergeDone
from rollbook.rules.views.results import Result
from rollbook.rules.views.screens import Advice, Item

OUTPUT = Path(__file__).parent.parent / "engine" / "views.ts"
HEADER = (
    "// Generated from the engine's types by web/build/view_types.py. To update it, run `npm run types`.\n"
)
ANSWERS = (
    *COMPONENTS,
    Advice,
    Contest,
    Done,
    FormView,
    JobAnswer,
    LiveViews,
    MergeDone,
    Objected,
    BuilderView,
    Outlook,
    Preview,
    Reading,
    ScreenView,
)
# These are sent with every field. Other dataclasses, and any inside a dataclass, leave out their defaults.
SENT_WHOLE = (Advice, Command, Control, Result, Save)
SIMPLE: Mapping[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    object: "unknown",
}


class Interfaces:
    """Gathers one interface for each dataclass and TypedDict that it meets."""

    def __init__(self) -> None:
        self.models: dict[str, type] = {}
        self.written: dict[str, str] = {}

    def type_of(self, hint: Any, owner: type | None = None) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is None:
            if hint in SIMPLE:
                return SIMPLE[hint]
            name = self._declare(hint)
            if hint is Item:
                return "AnyItem"
            return f"Partial<{name}>" if hint in SENT_WHOLE and is_dataclass(owner) else name
        if origin is Literal:
            return " | ".join(map(dumps, arguments))
        if origin is Annotated:  # `Annotated[Json, Save]` is a `Save` that has been encoded.
            return self.type_of(arguments[1], owner)
        parts = [self.type_of(each, owner) for each in arguments if each is not ...]
        if origin in (Union, UnionType, NotRequired):
            return " | ".join(parts)
        if origin in (dict, Mapping):
            return f"Record<{', '.join(parts)}>"
        if origin in (list, Sequence) or ... in arguments:
            return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
        if origin is tuple:
            return f"[{', '.join(parts)}]"
        raise TypeError(f"{hint} has no TypeScript type")

    def _declare(self, model: type) -> str:
        name = model.__name__
        if name not in self.models:
            self.models[name] = model
            hints = get_type_hints(model, include_extras=True)
            if not hints:
                raise TypeError(f"{model} has no TypeScript type")
            lines = "".join(f"  {self._field(model, key, hint)};\n" for key, hint in hints.items())
            self.written[name] = f"{_comment(model)}export interface {name} {{\n{lines}}}\n"
        if self.models[name] is not model:
            raise TypeError(f"two types are called {name}")
        return name

    def _field(self, model: type, key: str, hint: Any) -> str:
        written, defaults = self.type_of(hint, model), _left_out(model)
        if key in defaults and defaults[key] is None:
            written = written.removesuffix(" | null")
        is_optional = key in defaults or get_origin(hint) is NotRequired
        return f"{key}?: {written}" if is_optional else f"{key}: {written}"


def _left_out(model: type) -> dict[str, object]:
    """The fields that the engine does not send while they stand at their defaults."""
    if model is Save:
        return {each.name: None for each in fields(Save) if each.default is None}
    if not is_dataclass(model) or model in SENT_WHOLE:
        return {}
    return {
        each.name: each.default
        for each in fields(model)
        if each.init and (each.default is not MISSING or each.default_factory is not MISSING)
    }


def _comment(model: type) -> str:
    lines = cleandoc(model.__doc__ or "").splitlines()
    # A dataclass with no docstring is given its signature as one.
    if not lines or lines[0].startswith(f"{model.__name__}("):
        return ""
    if len(lines) == 1:
        return f"/** {lines[0]} */\n"
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */\n"])


def typescript() -> str:
    interfaces = Interfaces()
    for answer in ANSWERS:
        interfaces.type_of(answer)
    kinds = " | ".join(each.__name__ for each in (Item, *COMPONENTS))
    return "\n".join(
        [
            HEADER,
            f"export type AnyItem = {kinds};\n",
            *(text for _, text in sorted(interfaces.written.items())),
        ]
    )


if __name__ == "__main__":
    OUTPUT.write_text(typescript(), encoding="utf-8", newline="\n")
