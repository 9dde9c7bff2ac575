"""`rollbook character`: the sheet's engine, on a file."""

import argparse
import json
import secrets
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rollbook import RollbookError
from rollbook.rules.names import match_id, slug
from rollbook.rules.request import Json
from rollbook_site.cli.action_words import read_action
from rollbook_site.cli.character_files import locked, read_character_file, write_character_file
from rollbook_site.cli.options import add_content_option
from rollbook_site.cli.output import print_error, print_text, print_warning


def register(commands: Any) -> None:
    group = commands.add_parser("character", help="make, show and play a character")
    verbs = group.add_subparsers(required=True, metavar="VERB")

    new = verbs.add_parser("new", help="print a new character's file")
    new.add_argument("build", type=Path, nargs="?", metavar="BUILD.yaml")
    new.add_argument("--random", metavar="GAME", help="a legal random character, in place of a build file")
    new.set_defaults(run=_new)

    show = verbs.add_parser("show", help="show a character's values and problems")
    show.add_argument("file", type=Path, metavar="FILE")
    show.set_defaults(run=_show)

    do = verbs.add_parser("do", help="do an action, and save the file")
    do.add_argument("file", type=Path, metavar="FILE")
    do.add_argument(
        "words", nargs="+", metavar="ACTION", help="such as: use dodge | damage 3 | sleep home=yes"
    )
    do.add_argument("--dc", type=int, metavar="N", help="the same as dc=N")
    do.add_argument("--faces", metavar="6,4,3", help="use the faces of real dice")
    do.add_argument(
        "--dice",
        type=_throw,
        action="append",
        default=[],
        metavar="attack=6,4,3",
        help="the faces of real dice for one throw, which --plan lists; may be repeated",
    )
    do.add_argument("--allow", action="store_true", help="the GM allows it, though the rules do not")
    do.add_argument(
        "--plan", action="store_true", help="show the odds and what can be set, and change nothing"
    )
    do.add_argument(
        "--reroll", type=int, action="append", default=[], metavar="N", help="re-roll the Nth die"
    )
    do.set_defaults(run=_do)

    merge = verbs.add_parser("merge", help="take in the changes that another copy of the character has")
    merge.add_argument("file", type=Path, metavar="FILE")
    merge.add_argument("other", type=Path, metavar="OTHER", help="the other copy, which is only read")
    merge.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="ID=SIDE",
        help="settle a conflict with mine, incoming or both; may be repeated",
    )
    merge.set_defaults(run=_merge)

    for verb in (new, do):
        verb.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    for verb in (new, show, do, merge):
        add_content_option(verb)
        verb.add_argument("--json", action="store_true", help="print the result as JSON")


def _throw(text: str) -> tuple[str, str]:
    name, equals, faces = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("name the throw before its faces, as in attack=6,4,3")
    return name.strip(), faces


def _engine(game: object, packs: Sequence[Path]) -> tuple[Any, str]:
    from rollbook.api import Engine
    from rollbook.games import GAME_IDS, meant_game
    from rollbook_site import project
    from rollbook_site.content.loader import load_content

    if not isinstance(game, str):
        raise RollbookError(f"`game` must name one of {', '.join(GAME_IDS)}")
    game_id = meant_game(game) or match_id(game, {key: key for key in GAME_IDS}, "game")
    return Engine(load_content(project.CONTENT, game_id, packs)), game_id


def _new(arguments: argparse.Namespace) -> None:
    if (arguments.build is None) == (arguments.random is None):
        raise RollbookError("give a build file or --random GAME, and not both")
    request: Json = {"op": "character.new", "seed": arguments.seed}
    if arguments.build:
        engine, save = _built(arguments.build, request, arguments.content)
    else:
        engine, game = _engine(arguments.random, arguments.content)
        save = engine.answer({**request, "game": game, "random": True})["save"]
    # ASCII survives any shell's redirection.
    print_text(json.dumps(save, indent=1))
    for problem in engine.answer({"op": "character.show", "game": save["game"], "save": save})["problems"]:
        print_error(f"problem: {problem['text']}")


def _built(path: Path, request: Json, packs: Sequence[Path]) -> tuple[Any, Json]:
    from rollbook.rules.views.build_files import BuildError
    from rollbook_site.content.problems import ContentError
    from rollbook_site.content.yaml_file import read_yaml

    file = read_yaml(path, str(path))
    for warning in file.warnings:
        print_warning(warning)
    if file.problems:
        raise ContentError(file.problems)
    fields = file.data if isinstance(file.data, dict) else {}
    try:
        engine, game = _engine(next((fields[key] for key in fields if slug(key) == "game"), None), packs)
        return engine, engine.answer({**request, "game": game, "build": fields})["save"]
    except ContentError:
        raise
    except BuildError as error:
        raise ContentError(file.problem(place, cause) for place, cause in error.faults) from None
    except RollbookError as error:
        raise ContentError([file.problem(("game",), error.message)]) from None


def _read(path: Path, packs: Sequence[Path]) -> tuple[Any, Json]:
    from rollbook_site.content.problems import ContentError

    save = read_character_file(path)
    try:
        engine, game = _engine(save["game"], packs)
    except ContentError:
        raise
    except RollbookError as error:
        raise RollbookError(f"{path}: {error.message}") from None
    return engine, {"game": game, "save": save}


def _show(arguments: argparse.Namespace) -> None:
    engine, request = _read(arguments.file, arguments.content)
    shown = engine.answer({**request, "op": "character.show"})
    view = engine.answer({**request, "op": "character.view"})
    changes = _rule_changes(view)
    if arguments.json:
        journal = request["save"].get("journal", [])
        print_text(json.dumps({**shown, "journal": journal, "rule_changes": changes}))
        return
    print_text(
        f"{shown['name'] or 'Unnamed'} ({view['subtitle']})",
        "  ".join(f"{item['label']} {item.get('value', '')}" for item in view["status"]),
        *(f"  {key}: {value}" for key, value in shown["values"].items() if value),
        *(f"problem: {problem['text']}" for problem in shown["problems"]),
        *_notice(changes),
    )


def _rule_changes(view: Json) -> list[str]:
    from rollbook.rules.views.rule_changes import HEADING

    blocks = (block for block in view["blocks"] if block.get("title") == HEADING)
    return [f"{item['label']} {item['value']}" for block in blocks for item in block["items"]]


def _notice(changes: Sequence[str]) -> list[str]:
    from rollbook.rules.views.rule_changes import HEADING

    return [f"{HEADING}: {'; '.join(changes)}"] if changes else []


def _do(arguments: argparse.Namespace) -> None:
    engine, request = _read(arguments.file, arguments.content)
    action, args = read_action(engine.books[request["game"]], arguments.words)
    if arguments.dc is not None:
        args["dc"] = arguments.dc
    request |= {"action": action, "args": args}
    if arguments.plan:
        plan = engine.answer({**request, "op": "character.plan", "typed": True})
        print_text(*([json.dumps(plan)] if arguments.json else _plan_lines(plan)))
        return
    dice = {
        "seed": arguments.seed,
        "faces": arguments.faces,
        "rerolls": [die - 1 for die in arguments.reroll],
    }
    if arguments.dice:
        dice["throws"] = dict(arguments.dice)
        if len(dice["throws"]) < len(arguments.dice):
            raise RollbookError("--dice names one throw twice; give all its faces together")
    if arguments.seed is None:
        # Otherwise the same typed dice on two copies would have the same id, and would merge as one.
        request["command_id"] = secrets.token_hex(6)
    with locked(arguments.file):
        # Another command may have changed the file while the rules were loading.
        request["save"] = read_character_file(arguments.file)
        changes = _rule_changes(engine.answer({**request, "op": "character.view"}))
        done = engine.answer({**request, **dice, "op": "character.do", "allow": arguments.allow})
        if "objections" in done:
            raise RollbookError(
                "\n".join(f"{each['text']} (--allow if the GM does)" for each in done["objections"])
            )
        write_character_file(arguments.file, done["save"])
    shown = engine.answer({**request, "op": "character.show", "save": done["save"]})
    said = {**{key: done[key] for key in ("label", "notes", "result")}, "rule_changes": changes}
    assumed = [f"{key}={value}" for key, value in done["assumed"].items() if value]
    lines = [
        *_notice(changes),
        done["result"]["text"] if done["result"] else done["label"],
        *_other_dice(done["result"]),
        done["result"] and done["result"]["outcome"],
        *done["notes"],
        done["result"] and assumed and f"Assumed: {' '.join(assumed)}",
    ]
    _print_after_saving(*([json.dumps({**shown, **said})] if arguments.json else filter(None, lines)))
    if missing := [each["text"] for each in shown["problems"] if each["code"] == "no-longer-in-rules"]:
        print_warning(
            f"{' '.join(missing)} If it comes from a pack, undo this and name the pack with --content."
        )


def _other_dice(result: Json | None) -> Iterator[str]:
    """A result's own line quotes only its first dice."""
    for row in result["rows"][1:] if result else ():
        yield f"{row['label']}: {[die['face'] for die in row['dice']]}"


def _merge(arguments: argparse.Namespace) -> None:
    engine, request = _read(arguments.file, arguments.content)
    choices = {key: side for key, _, side in (each.rpartition("=") for each in arguments.keep)}
    if "" in choices:
        raise RollbookError("--keep needs a conflict's id and a side, as in name=mine")
    request |= {"op": "character.merge", "incoming": read_character_file(arguments.other), "choices": choices}
    with locked(arguments.file):
        merged = engine.answer({**request, "save": read_character_file(arguments.file)})
        if merged["conflicts"]:
            raise RollbookError("\n".join(_conflict_lines(merged["conflicts"])))
        if merged["has_news"]:
            write_character_file(arguments.file, merged["save"])
    said = {key: value for key, value in merged.items() if key != "save"}
    lines = [json.dumps(said)] if arguments.json else _merge_lines(merged)
    (_print_after_saving if merged["has_news"] else print_text)(*lines)


def _conflict_lines(conflicts: Sequence[Json]) -> Iterator[str]:
    yield "The copies disagree, so nothing was changed. Add one --keep for each of these:"
    for conflict in conflicts:
        yield conflict["text"]
        for option in conflict["options"]:
            choice = shlex.quote(f"{conflict['id']}={option['id']}")
            yield f"  --keep {choice}  {option['text']}"


def _merge_lines(merged: Json) -> Iterator[str]:
    if not merged["has_news"]:
        yield "The other copy has nothing new."
        return
    yield merged["label"]
    for side, heading in {**merged["headings"], "both": "Added together"}.items():
        if changes := [f"  {each['text']}" for each in merged["changes"] if each["side"] == side]:
            yield from (heading, *changes)
    yield from merged["warnings"]


def _print_after_saving(*lines: str) -> None:
    """Someone who took a failure to print for a failure to save would do the action twice."""
    try:
        print_text(*lines)
    except RollbookError as error:
        raise RollbookError(f"the character was saved, but Rollbook {error.message}") from None


def _plan_lines(plan: Json) -> Iterator[str]:
    yield ", ".join(
        filter(
            None,
            [
                plan["title"],
                plan["goal"],
                *(f"{each['percent']} {each['label']}" for each in plan["chances"]),
            ],
        )
    )
    yield from (*plan["notes"], *plan["warnings"], *(each["text"] for each in plan["objections"]))
    for control in plan["controls"]:
        yield f"  {control['id']}={'' if control['value'] is None else control['value']}  {control['label']}"
    for throw in plan["throws"]:
        yield f"  --dice {throw['id']}=  {throw['label']}"
