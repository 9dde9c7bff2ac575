"""`rollbook table`: the GM screen's engine, on a file."""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from rollbook import RollbookError
from rollbook.rules.names import meant_id
from rollbook.rules.request import Json
from rollbook.rules.views.member_rows import MEMBER_TAB
from rollbook.rules.words import listing
from rollbook_site.cli.games import load_game
from rollbook_site.cli.options import add_action_options, add_save_argument, add_verb
from rollbook_site.cli.output import print_text
from rollbook_site.cli.playing import (
    Player,
    action_request,
    conflict_lines,
    done_lines,
    print_actions,
    write_new,
)
from rollbook_site.cli.save_files import STANDARD_STREAM, SaveSource, SaveTarget
from rollbook_site.cli.screen_text import block_lines, status_line
from rollbook_site.cli.table_files import import_file, write_export
from rollbook_site.cli.table_foes import foe_request, with_new_block_told
from rollbook_site.cli.table_words import TableWords

# Does one or more steps to a table. Each gives the engine's answer, whose `save` the next one starts from.
Steps = Callable[[Player, Json], Iterable[Json]]

_EMPTY = "Nobody is here yet. See `rollbook table seat --help` and `rollbook table add-foes --help`."
_SESSION = """\
a first fight:
  rollbook table new death-shatter --out friday.json
  rollbook table seat friday.json --ready-made Slag
  rollbook table add-foes friday.json Guard 2 resolve=12
  rollbook table do friday.json start-fight
  rollbook table do friday.json attack Slag Guard 1
  rollbook table show friday.json"""


def register(commands: Any) -> None:
    group = commands.add_parser(
        "table",
        help="run the GM's table: seat characters, add foes and fight",
        description="Run the GM's table. Its file is the same as the GM screen's, so either can open it.",
        epilog=_SESSION,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    verbs = group.add_subparsers(required=True, metavar="VERB")

    def verb(name: str, summary: str, examples: str, run: Any, *, is_changed: bool = True) -> Any:
        parser = add_verb(verbs, name, summary, examples)
        add_save_argument(parser, "table", is_changed=is_changed)
        parser.set_defaults(run=run)
        return parser

    new = add_verb(
        verbs, "new", "make an empty table, and print its file", "table new qstar --out friday.json"
    )
    new.add_argument(
        "game", nargs="?", metavar="GAME", help="may be left out in a project that has only one game"
    )
    new.add_argument("--name", metavar="TEXT", help="what the table is called")
    new.add_argument("--out", metavar="NEW_FILE", help="write the file here instead of printing it")
    new.set_defaults(run=_new)

    examples = "table seat friday.json slag.json rose.json\ntable seat friday.json --ready-made Slag"
    seat = verb("seat", "seat characters, or take in a seated player's newer copy", examples, _seat)
    seat.add_argument("characters", nargs="*", metavar="CHARACTER", help="a file, a share link or -")
    repeated: dict[str, Any] = {"action": "append", "default": []}
    seat.add_argument(
        "--ready-made", metavar="NAME", help="seat a ready-made character; may be repeated", **repeated
    )
    seat.add_argument("--equipped", action="store_true", help="give ready-made characters their loadouts")
    seat.add_argument(
        "--keep",
        metavar="ID=SIDE",
        help="settle a conflict with the seated copy; may be repeated",
        **repeated,
    )
    seat.add_argument("--allow", action="store_true", help="the GM allows it, though the rules do not")

    examples = "table add-foes friday.json Guard 2 resolve=12 armor=10\ntable add-foes friday.json Guard"
    foes = verb(
        "add-foes", "add foes from the rules, from a saved stat block, or from a new one", examples, _add_foes
    )
    about = "the foe's name, how many, and for a new stat block its numbers as key=value"
    foes.add_argument("words", nargs="+", metavar="FOE", help=about)
    foes.add_argument("--plan", action="store_true", help="show what can be set, and change nothing")

    examples = "table show friday.json\ntable show friday.json Guard 1\ntable show friday.json map"
    show = verb(
        "show", "show the fight, a member or another tab of the GM screen", examples, _show, is_changed=False
    )
    show.add_argument("what", nargs="*", metavar="NAME", help="a member or a tab")

    verb("actions", "list what `do` can do", "table actions friday.json", _actions, is_changed=False)

    examples = "table do friday.json start-fight\ntable do friday.json attack Slag Guard 1 --plan\n"
    examples += "table do friday.json heal Slag 3\ntable do friday.json next-turn"
    do = verb("do", "do an action, and save the file", examples, _do)
    about = "an action that `actions` lists, its first values (who acts, on whom), and others as key=value"
    do.add_argument("words", nargs="+", metavar="ACTION", help=about)
    add_action_options(do)

    undo = verb(
        "undo", "take back the last step", "table undo friday.json\ntable undo friday.json Slag", _undo
    )
    undo.add_argument("member", nargs="*", metavar="MEMBER", help="take back this member's last step instead")
    verb("redo", "put back the step that was undone", "table redo friday.json", _redo)

    summary = "print a seated character's file, for its player to merge into their own"
    examples = "table hand-back friday.json Slag | rollbook character merge slag.json -"
    back = verb("hand-back", summary, examples, _hand_back, is_changed=False)
    back.add_argument("member", nargs="+", metavar="MEMBER", help="the character's name")
    back.add_argument(
        "--out", metavar="NEW_FILE", help="write the character's file here instead of printing it"
    )

    summary = "print a file of the table's encounters and labyrinths, for another table or a pack"
    examples = "table export friday.json --out all.prepared.json\ntable export friday.json Gate ambush"
    export = verb("export", summary, examples, _export, is_changed=False)
    export.add_argument("name", nargs="*", metavar="NAME", help="just this encounter or labyrinth")
    export.add_argument("--out", metavar="NEW_FILE", help="write the file here instead of printing it")

    summary = "add the encounters and labyrinths of an exported file"
    imported = verb("import", summary, "table import friday.json all.prepared.json", _import)
    imported.add_argument(
        "files", nargs="+", metavar="EXPORTED", help="a file that `export` or a GM screen made"
    )


def _new(arguments: argparse.Namespace) -> None:
    player = Player(load_game(arguments.game, arguments.content), "table")
    save = player.ask("new", build={"name": arguments.name} if arguments.name else {})["save"]
    write_new(arguments, save, f"Made an empty {player.book.game.name} table.")


def _open(arguments: argparse.Namespace) -> tuple[SaveSource, Player]:
    source = SaveSource(arguments.file, "table")
    return source, Player.of(source, arguments.content)


def _change(arguments: argparse.Namespace, steps: Steps) -> None:
    """Saves the table only if every step went through."""
    source, player = _open(arguments)
    target = SaveTarget(arguments.out, source, as_json=arguments.json)
    with target.held():
        answers = list(steps(player, source.read_again()))
        save = answers[-1]["save"]
        target.write(save)
    said = {
        "label": "; ".join(done["label"] for done in answers),
        "result": answers[-1]["result"],
        **{key: [each for done in answers for each in done[key]] for key in ("notes", "events")},
    }
    shown = player.ask("show", save=save)
    names = {each["id"]: each["name"] for each in shown["members"]}
    target.report(save, [line for done in answers for line in done_lines(done, names)], {**shown, **said})


def _seat(arguments: argparse.Namespace) -> None:
    if not (arguments.characters or arguments.ready_made):
        raise RollbookError("give a character's file or link, or --ready-made NAME")
    if [arguments.file, *arguments.characters].count(STANDARD_STREAM) > 1:
        raise RollbookError("only one save can come from standard input")
    choices = {key: side for key, _, side in (each.rpartition("=") for each in arguments.keep)}
    if "" in choices:
        raise RollbookError("--keep needs a conflict's id and a side, as in name=mine")
    if choices and len(arguments.characters) + len(arguments.ready_made) > 1:
        raise RollbookError("--keep settles one character's conflicts, so seat that character alone")
    given = [SaveSource(each, "character").save for each in arguments.characters]

    def steps(player: Player, save: Json) -> Iterator[Json]:
        options = {"equipped": arguments.equipped, "table_settings": save["character"].get("settings", {})}
        for character in (*given, *(player.ready_made(each, **options) for each in arguments.ready_made)):
            if character["id"] in _members(player, save) and not arguments.allow:
                conflicts = player.ask("compare", save=save, incoming=character, choices=choices)["conflicts"]
                if conflicts:
                    raise RollbookError("\n".join(conflict_lines(conflicts)))
            args = {
                "document": json.dumps(character),
                **{f"keep:{key}": side for key, side in choices.items()},
            }
            done = player.do(save, {"action": "join", "args": args, "allow": arguments.allow})
            save = done["save"]
            yield done

    _change(arguments, steps)


def _members(player: Player, save: Json) -> dict[str, str]:
    return {each["id"]: each["name"] for each in player.ask("show", save=save)["members"]}


def _add_foes(arguments: argparse.Namespace) -> None:
    def steps(player: Player, save: Json) -> Iterator[Json]:
        request = foe_request(player, save, arguments.words)
        done = player.do(save, request)
        yield with_new_block_told(request, done)

    if arguments.plan:
        source, player = _open(arguments)
        player.print_plan(
            source.save, foe_request(player, source.save, arguments.words), as_json=arguments.json
        )
    else:
        _change(arguments, steps)


def _show(arguments: argparse.Namespace) -> None:
    source, player = _open(arguments)
    shown, view = (player.ask(operation, save=source.save) for operation in ("show", "view"))
    tabs = {each["id"]: each["name"] for each in view["tabs"]}
    tab = None
    if typed := " ".join(arguments.what):
        tab = meant_id(typed, tabs) or _member_tab(TableWords(player, source.save), typed, tabs)
        view = player.ask("view", save=source.save, tab=tab)
    if arguments.json:
        screen = {"tab": tab, "blocks": view["blocks"]} if tab else {}
        print_text(json.dumps({**shown, "journal": source.save.get("journal", []), **screen}))
        return
    last = [f"Last step: {shown['undo']}"] if shown["undo"] else []
    print_text(
        f"{shown['name'] or 'Unnamed'} ({view['subtitle']})",
        status_line(view),
        *(block_lines(view) if tab or shown["members"] else ["", _EMPTY]),
        *(
            []
            if tab
            else ["", *last, f"Name a member to see their sheet, or a tab: {', '.join(tabs.values())}."]
        ),
    )


def _member_tab(words: TableWords, typed: str, tabs: Mapping[str, str]) -> str:
    try:
        return MEMBER_TAB + words.member(typed)
    except RollbookError as error:
        raise RollbookError(f"{error.message}. The tabs are {listing(tabs.values())}.") from None


def _actions(arguments: argparse.Namespace) -> None:
    source, player = _open(arguments)
    words = TableWords(player, source.save)
    groups: dict[str, Mapping[str, Sequence[str]]] = {
        "The table's actions, with their first values (... is not possible just now):": words.listed(),
        "The actions of a member's own sheet:": {
            name: ("member", *keys) for name, keys in words.of_members.items()
        },
    }
    print_actions(groups, arguments)


def _do(arguments: argparse.Namespace) -> None:
    def request(player: Player, save: Json) -> Json:
        return action_request(*TableWords(player, save).read(arguments.words), arguments)

    if arguments.plan:
        source, player = _open(arguments)
        player.print_plan(source.save, request(player, source.save), as_json=arguments.json)
    else:
        _change(arguments, lambda player, save: [player.do(save, request(player, save))])


def _undo(arguments: argparse.Namespace) -> None:
    def steps(player: Player, save: Json) -> Iterator[Json]:
        action, args = TableWords(player, save).read(["undo", *arguments.member])
        yield player.do(save, {"action": action, "args": args})

    _change(arguments, steps)


def _redo(arguments: argparse.Namespace) -> None:
    _change(arguments, lambda player, save: [player.do(save, {"action": "redo"})])


def _hand_back(arguments: argparse.Namespace) -> None:
    source, player = _open(arguments)
    members = {each["id"]: each for each in player.ask("show", save=source.save)["members"]}
    member = members[TableWords(player, source.save).member(" ".join(arguments.member))]
    if member["is_foe"]:
        raise RollbookError(f"{member['name']} is a foe, and has no player to be handed back to")
    save = player.ask("hand-back", save=source.save, member=member["id"])["save"]
    write_new(arguments, save, f"Copied {member['name']}, who is still at the table.")


def _export(arguments: argparse.Namespace) -> None:
    source, player = _open(arguments)
    exported = player.ask("export", save=source.save, args={"id": " ".join(arguments.name)})
    if arguments.out in (None, STANDARD_STREAM):
        print_text(*exported["text"].rstrip().split("\n"))
        return
    write_export(arguments.out, exported["text"])
    said = {"out": arguments.out, "label": exported["label"]}
    print_text(json.dumps(said) if arguments.json else f"Exported {said['label']} to {said['out']}.")


def _import(arguments: argparse.Namespace) -> None:
    def steps(player: Player, save: Json) -> Iterator[Json]:
        for name in arguments.files:
            done = import_file(player, save, name)
            save = done["save"]
            yield done

    _change(arguments, steps)
