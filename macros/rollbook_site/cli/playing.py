"""What `rollbook character` and `rollbook table` share: asking the engine, and wording its answers."""

import argparse
import json
import secrets
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Self

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook.rules.content import Rulebook
from rollbook.rules.names import meant_id
from rollbook.rules.play.saves import Kind
from rollbook.rules.request import Json
from rollbook.rules.words import joined, listing
from rollbook_site.cli.games import load_game
from rollbook_site.cli.output import print_text
from rollbook_site.cli.save_files import SaveSource, SaveTarget
from rollbook_site.content.problems import ContentError

_MOST_OPTIONS_SHOWN = 12
# A member's id means nothing to a reader, and any choice may be typed by its name.
_MEMBER_CONTROLS = ("member", "target", "who")


class Player:
    """Sends one game's engine the requests for one kind of save."""

    def __init__(self, book: Rulebook, kind: Kind) -> None:
        self.book, self.kind, self.engine = book, kind, Engine({book.game.id: book})

    @classmethod
    def of(cls, source: SaveSource, packs: Sequence[Path]) -> Self:
        try:
            return cls(load_game(source.save["game"], packs), source.kind)
        except ContentError:
            raise
        except RollbookError as error:
            raise RollbookError(f"{source.name}: {error.message}") from None

    def ask(self, operation: str, **fields: object) -> Json:
        return self.engine.answer({"op": f"{self.kind}.{operation}", "game": self.book.game.id, **fields})

    def do(self, save: Json, request: Json) -> Json:
        """Refuses an action that the rules object to."""
        # Otherwise the same typed dice on two copies would have the same id, and would merge as one.
        naming = {"command_id": secrets.token_hex(6)} if request.get("seed") is None else {}
        done = self.ask("do", save=save, **request, **naming)
        if "objections" in done:
            raise RollbookError(
                "\n".join(f"{each['text']} (--allow if the GM does)" for each in done["objections"])
            )
        return done

    def plan(self, save: Json, action: str, args: Json) -> Json:
        return self.ask("plan", save=save, action=action, args=args, typed=True)

    def print_plan(self, save: Json, request: Json, *, as_json: bool) -> None:
        plan = self.plan(save, request["action"], request["args"])
        print_text(*([json.dumps(plan)] if as_json else _plan_lines(plan)))

    def ready_made(self, typed: str, seed: int | None = None, **options: object) -> Json:
        """A new save of one of the game's ready-made characters, given by its id or its name."""
        game = self.book.game
        names = {each.id: str(each.build["name"]) for each in game.ready_made}
        if (key := meant_id(typed, names)) is None:
            held = f"; it has {listing(names.values())}" if names else ", nor any other"
            raise RollbookError(f"{game.name} has no ready-made character '{typed[:60]}'{held}")
        save: Json = Player(self.book, "character").ask("new", ready_made=key, seed=seed, **options)["save"]
        return save


def write_new(arguments: argparse.Namespace, save: Json, said: str) -> None:
    """Prints a save that has no file yet, or writes it to `--out`."""
    target = SaveTarget(arguments.out)
    with target.held():
        target.write(save)
    if target.path:
        target.as_json = arguments.json
        target.report(save, [said], {"out": str(target.path), "id": save["id"], "game": save["game"]})


def action_request(action: str, args: Json, arguments: argparse.Namespace) -> Json:
    """A request to do an action, with the options that `add_action_options` adds."""
    request: Json = {
        "action": action,
        "args": args if arguments.dc is None else {**args, "dc": arguments.dc},
        "allow": arguments.allow,
        "seed": arguments.seed,
        "faces": arguments.faces,
        "rerolls": [die - 1 for die in arguments.reroll],
    }
    if arguments.dice:
        request["throws"] = dict(arguments.dice)
        if len(request["throws"]) < len(arguments.dice):
            raise RollbookError("--dice names one throw twice; give all its faces together")
    return request


def done_lines(done: Json, names: Mapping[str, str] | None = None) -> list[str]:
    """`names` are those of a table's members, by id."""
    result = done["result"]
    if not result:
        return [done["label"], *done["notes"]]
    # A result's own line quotes only its first dice.
    others = [f"{row['label']}: {[die['face'] for die in row['dice']]}" for row in result["rows"][1:]]
    assumed = " ".join(
        f"{key}={(names or {}).get(value, value)}" for key, value in done["assumed"].items() if value
    )
    lines = [result["text"], *others, result["outcome"], *done["notes"], assumed and f"Assumed: {assumed}"]
    return [line for line in lines if line]


def print_actions(groups: Mapping[str, Mapping[str, Sequence[str]]], arguments: argparse.Namespace) -> None:
    """Under each heading, some actions with the values that bare words fill."""
    if arguments.json:
        print_text(
            json.dumps({"actions": {name: keys for each in groups.values() for name, keys in each.items()}})
        )
        return
    for heading, actions in groups.items():
        print_text(
            heading, *(f"  {name} {' '.join(actions[name]).upper()}".rstrip() for name in sorted(actions)), ""
        )
    print_text("Add --plan to an action to see all that it takes, without doing it.")


def conflict_lines(conflicts: Sequence[Json]) -> Iterator[str]:
    yield "The copies disagree, so nothing was changed. Add one --keep for each of these:"
    for conflict in conflicts:
        yield conflict["text"]
        for option in conflict["options"]:
            choice = shlex.quote(f"{conflict['id']}={option['id']}")
            yield f"  --keep {choice}  {option['text']}"


def _plan_lines(plan: Json) -> Iterator[str]:
    chances = (f"{each['percent']} {each['label']}" for each in plan["chances"])
    yield joined(plan["title"], plan["goal"], *chances, by=", ")
    yield from (*plan["notes"], *plan["warnings"], *(each["text"] for each in plan["objections"]))
    for control in plan["controls"]:
        value = "" if control["value"] is None else control["value"]
        if control["id"] in _MEMBER_CONTROLS:
            value = dict(control["options"]).get(value, value)
        yield f"  {control['id']}={value}  {control['label']}{_choices(control)}"
    for throw in plan["throws"]:
        yield f"  --dice {throw['id']}=  {throw['label']}"


def _option(key: str, name: str) -> str:
    """A number says nothing about what it stands for."""
    return f"{key} for {name}" if key.lstrip("-").isdecimal() and key != name else key


def _choices(control: Json) -> str:
    if control["kind"] == "switch":
        return " (yes or no)"
    is_member = control["id"] in _MEMBER_CONTROLS
    options = [name if is_member else _option(key, name) for key, name in control["options"]]
    more = f" and {left} more" if (left := len(options) - _MOST_OPTIONS_SHOWN) > 0 else ""
    return f" ({', '.join(options[:_MOST_OPTIONS_SHOWN])}{more})" if len(options) > 1 else ""
