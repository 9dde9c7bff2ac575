"""`rollbook character`: the sheet's engine, on a file."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rollbook import RollbookError
from rollbook.rules.names import slug
from rollbook.rules.request import Json
from rollbook.rules.views.build_files import BuildError
from rollbook.rules.views.rule_changes import HEADING
from rollbook_site import project_games
from rollbook_site.cli.action_words import read_action, sheet_actions
from rollbook_site.cli.games import load_game
from rollbook_site.cli.options import add_action_options, add_save_argument, add_verb
from rollbook_site.cli.output import print_error, print_text, print_warning
from rollbook_site.cli.playing import (
    Player,
    action_request,
    conflict_lines,
    done_lines,
    print_actions,
    write_new,
)
from rollbook_site.cli.save_files import STANDARD_STREAM, SaveSource, SaveTarget
from rollbook_site.cli.shop_command import show_shop
from rollbook_site.content.problems import ContentError
from rollbook_site.content.yaml_file import read_yaml


def register(commands: Any) -> None:
    summary = "make, show and play a character"
    group = commands.add_parser("character", help=summary, description=f"{summary.capitalize()}.")
    verbs = group.add_subparsers(required=True, metavar="VERB")

    examples = "character new lillith.yaml > lillith.json\ncharacter new --random qstar --out pilot.json\n"
    examples += "character new --ready-made Slag --game death-shatter --out slag.json"
    new = add_verb(verbs, "new", "make a character, and print its file", examples)
    new.add_argument("build", type=Path, nargs="?", metavar="BUILD.yaml", help="the choices that make it")
    new.add_argument("--random", nargs="?", const="", metavar="GAME", help="make a legal random character")
    new.add_argument("--ready-made", metavar="NAME", help="take one of the game's ready-made characters")
    new.add_argument("--equipped", action="store_true", help="give it the suggested loadout, if it has one")
    new.add_argument("--game", metavar="GAME", help="may be left out in a project that has only one game")
    new.add_argument("--out", metavar="NEW_FILE", help="write the file here instead of printing it")
    new.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    new.set_defaults(run=_new)

    examples = "character show slag.json\ncharacter show 'https://example.org/qstar/sheet/#c=eJyt...'"
    show = add_verb(verbs, "show", "show a character's values and problems", examples)
    add_save_argument(show, "character")
    show.set_defaults(run=_show)

    examples = "character shop slag.json\ncharacter shop slag.json armor\ncharacter do slag.json buy Pistol"
    shop = add_verb(verbs, "shop", "list what is for sale, and what each item would change", examples)
    add_save_argument(shop, "character")
    shop.add_argument("words", nargs="*", metavar="WORD", help="list only the items that have these words")
    shop.set_defaults(run=show_shop)

    actions = add_verb(verbs, "actions", "list what `do` can do", "character actions slag.json")
    add_save_argument(actions, "character")
    actions.set_defaults(run=_actions)

    examples = "character do slag.json use dodge --plan\ncharacter do slag.json damage 3\n"
    examples += "character do slag.json undo\ncharacter do - heal 2 < slag.json > healed.json"
    do = add_verb(verbs, "do", "do an action, and save the file", examples)
    add_save_argument(do, "character", is_changed=True)
    about = "an action that `actions` lists, its main values, and then any others as key=value"
    do.add_argument("words", nargs="+", metavar="ACTION", help=about)
    add_action_options(do)
    do.set_defaults(run=_do)

    summary = "take in the changes that another copy of the character has"
    merge = add_verb(verbs, "merge", summary, "character merge slag.json from-the-gm.json")
    add_save_argument(merge, "character", is_changed=True)
    merge.add_argument(
        "other", metavar="OTHER", help="the other copy, which is only read: a file, a link or -"
    )
    merge.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="ID=SIDE",
        help="settle a conflict with mine, incoming or both; may be repeated",
    )
    merge.set_defaults(run=_merge)


def _new(arguments: argparse.Namespace) -> None:
    if sum(each is not None for each in (arguments.build, arguments.random, arguments.ready_made)) != 1:
        raise RollbookError("give exactly one of a build file, --random and --ready-made")
    if arguments.build:
        player, save = _built(arguments)
    else:
        player = Player(load_game(arguments.random or arguments.game, arguments.content), "character")
        if arguments.ready_made is None:
            save = player.ask("new", random=True, seed=arguments.seed, equipped=arguments.equipped)["save"]
        else:
            save = player.ready_made(arguments.ready_made, arguments.seed, equipped=arguments.equipped)
    shown = player.ask("show", save=save)
    write_new(arguments, save, f"Made {shown['name'] or 'a character'}.")
    for problem in shown["problems"]:
        print_error(f"problem: {problem['text']}")


def _built(arguments: argparse.Namespace) -> tuple[Player, Json]:
    file = read_yaml(arguments.build, str(arguments.build))
    for warning in file.warnings:
        print_warning(warning)
    if file.problems:
        raise ContentError(file.problems)
    fields = file.data if isinstance(file.data, dict) else {}
    game, ids = (
        next((fields[key] for key in fields if slug(key) == "game"), arguments.game),
        project_games.project_game_ids(),
    )
    try:
        if not (isinstance(game, str) or (game is None and fields and len(ids) == 1)):
            raise RollbookError(f"`game` must name one of {', '.join(ids)}")
        player = Player(load_game(game, arguments.content), "character")
        return player, player.ask("new", build=fields, seed=arguments.seed, equipped=arguments.equipped)[
            "save"
        ]
    except ContentError:
        raise
    except BuildError as error:
        raise ContentError(file.problem(place, cause) for place, cause in error.faults) from None
    except RollbookError as error:
        raise ContentError([file.problem(("game",), error.message)]) from None


def _show(arguments: argparse.Namespace) -> None:
    source = SaveSource(arguments.file, "character")
    player = Player.of(source, arguments.content)
    shown, view = (player.ask(operation, save=source.save) for operation in ("show", "view"))
    changes = _rule_changes(view)
    if arguments.json:
        print_text(json.dumps({**shown, "journal": source.save.get("journal", []), "rule_changes": changes}))
        return
    print_text(
        f"{shown['name'] or 'Unnamed'} ({view['subtitle']})",
        "  ".join(f"{item['label']} {item.get('value', '')}" for item in view["status"]),
        *(f"  {key}: {value}" for key, value in shown["values"].items() if value),
        *(f"problem: {problem['text']}" for problem in shown["problems"]),
        *_notice(changes),
    )


def _rule_changes(view: Json) -> list[str]:
    blocks = (block for block in view["blocks"] if block.get("title") == HEADING)
    return [f"{item['label']} {item['value']}" for block in blocks for item in block["items"]]


def _notice(changes: Sequence[str]) -> list[str]:
    return [f"{HEADING}: {'; '.join(changes)}"] if changes else []


def _actions(arguments: argparse.Namespace) -> None:
    player = Player.of(SaveSource(arguments.file, "character"), arguments.content)
    print_actions({"The sheet's actions, with their main values:": sheet_actions(player.book)}, arguments)


def _do(arguments: argparse.Namespace) -> None:
    source = SaveSource(arguments.file, "character")
    player = Player.of(source, arguments.content)
    request = action_request(*read_action(player.book, arguments.words), arguments)
    if arguments.plan:
        player.print_plan(source.save, request, as_json=arguments.json)
        return
    target = SaveTarget(arguments.out, source, as_json=arguments.json)
    with target.held():
        changes = _rule_changes(player.ask("view", save=source.read_again()))
        done = player.do(source.save, request)
        target.write(done["save"])
    shown = player.ask("show", save=done["save"])
    said = {**{key: done[key] for key in ("label", "notes", "result")}, "rule_changes": changes}
    target.report(done["save"], [*_notice(changes), *done_lines(done)], {**shown, **said})
    if missing := [each["text"] for each in shown["problems"] if each["code"] == "no-longer-in-rules"]:
        print_warning(
            f"{' '.join(missing)} If it comes from a pack, undo this and name the pack with --content."
        )


def _merge(arguments: argparse.Namespace) -> None:
    if arguments.file == arguments.other == STANDARD_STREAM:
        raise RollbookError("only one of the two copies can come from standard input")
    source = SaveSource(arguments.file, "character")
    player = Player.of(source, arguments.content)
    choices = {key: side for key, _, side in (each.rpartition("=") for each in arguments.keep)}
    if "" in choices:
        raise RollbookError("--keep needs a conflict's id and a side, as in name=mine")
    incoming = SaveSource(arguments.other, "character").save
    target = SaveTarget(arguments.out, source, as_json=arguments.json)
    with target.held():
        merged = player.ask("merge", save=source.read_again(), incoming=incoming, choices=choices)
        if merged["conflicts"]:
            raise RollbookError("\n".join(conflict_lines(merged["conflicts"])))
        if merged["has_news"] or not target.is_own_file:
            target.write(merged["save"])
    said = {key: value for key, value in merged.items() if key != "save"}
    target.report(merged["save"], list(_merge_lines(merged)), said)


def _merge_lines(merged: Json) -> Iterator[str]:
    if not merged["has_news"]:
        yield "The other copy has nothing new."
        return
    yield merged["label"]
    for side, heading in {**merged["headings"], "both": "Added together"}.items():
        if changes := [f"  {each['text']}" for each in merged["changes"] if each["side"] == side]:
            yield from (heading, *changes)
    yield from merged["warnings"]
