"""`rollbook character`: the sheet's engine, on a file."""

import argparse
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rollbook import RollbookError
from rollbook.rules.content import Rulebook
from rollbook.rules.names import match_id, slug
from rollbook.rules.request import Json
from rollbook_site.cli.options import add_content_option
from rollbook_site.cli.output import print_text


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
    do.add_argument("--allow", action="store_true", help="the GM allows it, though the rules do not")
    do.add_argument(
        "--plan", action="store_true", help="show the odds and what can be set, and change nothing"
    )
    do.add_argument(
        "--reroll", type=int, action="append", default=[], metavar="N", help="re-roll the Nth die"
    )
    do.set_defaults(run=_do)

    for verb in (new, do):
        verb.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    for verb in (new, show, do):
        add_content_option(verb)
        verb.add_argument("--json", action="store_true", help="print the result as JSON")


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
    print(json.dumps(save, indent=1))
    for problem in engine.answer({"op": "character.show", "game": save["game"], "save": save})["problems"]:
        print(f"problem: {problem['text']}", file=sys.stderr)


def _built(path: Path, request: Json, packs: Sequence[Path]) -> tuple[Any, Json]:
    from rollbook.rules.views.build_files import BuildError
    from rollbook_site.content.problems import ContentError
    from rollbook_site.content.yaml_file import read_yaml

    file = read_yaml(path, str(path))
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
    from rollbook.rules.play.saves import LONGEST_SAVE, read_save
    from rollbook_site.content.problems import ContentError
    from rollbook_site.content.yaml_file import read_text

    text = read_text(path, str(path), most_bytes=4 * LONGEST_SAVE)
    try:
        document = json.loads(text, parse_float=_whole_if_it_is)
        engine, game = _engine(read_save(document).game, packs)
    except ContentError:
        raise
    except json.JSONDecodeError as error:
        raise RollbookError(f"{path}:{error.lineno}: {_json_cause(text, error)}") from None
    except (ValueError, RecursionError):
        raise RollbookError(f"{path}: this is not a Rollbook character") from None
    except RollbookError as error:
        raise RollbookError(f"{path}: {error.message}") from None
    return engine, {"game": game, "save": document}


def _whole_if_it_is(text: str) -> float:
    """Some tools write 3 as 3.0, and a browser reads the two alike."""
    return int(number) if (number := float(text)).is_integer() else number


def _json_cause(text: str, error: json.JSONDecodeError) -> str:
    if not text.strip():
        return "the file is empty"
    if text.lstrip().startswith("```"):
        return "this line is a Markdown fence; keep only the JSON between the fences"
    if text.lstrip().startswith("{") and not text.rstrip().endswith("}"):
        return "this is not a whole Rollbook character; it may have been cut off"
    return f"this is not the JSON that Rollbook saves: {error.msg} at column {error.colno}"


def _show(arguments: argparse.Namespace) -> None:
    engine, request = _read(arguments.file, arguments.content)
    shown = engine.answer({**request, "op": "character.show"})
    if arguments.json:
        print(json.dumps({**shown, "journal": request["save"].get("journal", [])}))
        return
    view = engine.answer({**request, "op": "character.view"})
    print_text(
        f"{shown['name'] or 'Unnamed'} ({view['subtitle']})",
        "  ".join(f"{item['label']} {item.get('value', '')}" for item in view["status"]),
        *(f"  {key}: {value}" for key, value in shown["values"].items() if value),
        *(f"problem: {problem['text']}" for problem in shown["problems"]),
    )


def _do(arguments: argparse.Namespace) -> None:
    engine, request = _read(arguments.file, arguments.content)
    action, args = _action(engine.books[request["game"]], arguments.words)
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
    done = engine.answer({**request, **dice, "op": "character.do", "allow": arguments.allow})
    if "objections" in done:
        raise RollbookError(
            "\n".join(f"{each['text']} (--allow if the GM does)" for each in done["objections"])
        )
    _write_atomically(arguments.file, json.dumps(done["save"], indent=1) + "\n")
    shown = engine.answer({**request, "op": "character.show", "save": done["save"]})
    said = {key: done[key] for key in ("label", "notes", "result")}
    assumed = [f"{key}={value}" for key, value in done["assumed"].items() if value]
    lines = [
        done["result"]["text"] if done["result"] else done["label"],
        done["result"] and done["result"]["outcome"],
        *done["notes"],
        done["result"] and assumed and f"Assumed: {' '.join(assumed)}",
    ]
    print_text(*([json.dumps({**shown, **said})] if arguments.json else filter(None, lines)))


def _action(book: Rulebook, words: Sequence[str]) -> tuple[str, Json]:
    """Bare words fill the action's controls in order. Spare ones join the first, as in `use Shroud Claw`."""
    from rollbook.games import game_code

    kit = game_code(book.game.id).characters
    places = {
        "undo": (),
        "redo": (),
        **{name: each.words for name, each in kit.all_actions.items()},
    }
    name = match_id(words[0], {key: key for key in places}, "action")
    bare, keys = _whole_names(book, [word for word in words[1:] if "=" not in word]), places[name]
    if bare and not keys:
        raise RollbookError(f"'{name}' takes no '{bare[0]}'; set a value as key=value, and see --plan")
    if len(bare) > len(keys):
        spare = len(bare) - len(keys) + 1
        bare = [" ".join(bare[:spare]), *bare[spare:]]
    args: Json = dict(zip(keys, bare, strict=False)) | dict(
        word.split("=", 1) for word in words[1:] if "=" in word
    )
    if keys[:1] == ("amount",) and "amount" not in args:
        raise RollbookError(f"'{name}' needs an amount, as in: {name} 3")
    return name, args


def _whole_names(book: Rulebook, words: list[str]) -> list[str]:
    """Joins each run of words that is an entry's name, as in `learn Tigers Paw Shroud Claw`."""
    names = {slug(name) for _, entry in book.entries() for name in (entry.id, entry.name, *entry.aliases)}
    joined = []
    while words:
        size = next((size for size in range(len(words), 1, -1) if slug(" ".join(words[:size])) in names), 1)
        joined.append(" ".join(words[:size]))
        words = words[size:]
    return joined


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


def _write_atomically(path: Path, text: str) -> None:
    """The old file stays whole until the new one is on disk."""
    target, scratch = path.resolve(), None
    try:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=target.parent, delete=False) as scratch:
            scratch.write(text)
            scratch.flush()
            os.fsync(scratch.fileno())
        shutil.copymode(target, scratch.name)
        Path(scratch.name).replace(target)
    except OSError as error:
        raise RollbookError(f"{path}: cannot save, so nothing was changed: {error.strerror}") from None
    finally:
        if scratch:
            Path(scratch.name).unlink(missing_ok=True)
