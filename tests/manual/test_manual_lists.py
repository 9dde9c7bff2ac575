"""The lists of operations and actions agree with what the engine accepts, and each name is described."""

import json
import re

import pytest

from rollbook.games import GAME_IDS
from rollbook_site.site.manual_lists import operation_list, sheet_action_list, table_action_list
from tests.support.manual import page, rows, section


def listed(markdown, column):
    return [name for row in rows(markdown) for name in re.findall("`([^`]+)`", row[column])]


def refusal(engine, **request):
    return json.loads(engine.handle(json.dumps(request))).get("error", {}).get("message", "")


def test_every_listed_operation_exists_and_is_described(engine):
    operations = listed(operation_list(GAME_IDS), 1)
    assert "no operation" in refusal(engine, op="table.missing", game="qstar")
    assert [op for op in operations if "no operation" in refusal(engine, op=op, game="qstar")] == []
    described = section("requests", "Operations")
    assert sorted(listed(described, 0)) == sorted(operations)


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("kind", ["character", "table"])
def test_every_listed_action_exists_and_is_described(engine, game, kind):
    actions = (
        listed(sheet_action_list(game), 0) if kind == "character" else listed(table_action_list(game), 1)
    )
    save = engine.answer({"op": f"{kind}.new", "game": game})["save"]
    unknown = [
        action
        for action in (*actions, "missing")
        if f"no action '{action}'" in refusal(engine, op=f"{kind}.do", game=game, save=save, action=action)
    ]
    assert unknown == ["missing"]
    text = page(game) + page("characters") + (page("requests") if kind == "table" else "")
    text += page("labyrinths") if (game, kind) == ("death-shatter", "table") else ""
    assert [action for action in actions if not re.search(f"`{action}[ `]", text)] == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_sheet_action_is_left_out(engine, game):
    """The form of `as-member` offers every action of a sheet."""
    ask = {"game": game, "save": engine.answer({"op": "table.new", "game": game})["save"]}
    ask["save"] = engine.answer({**ask, "op": "table.do", "action": "stat-block"})["save"]
    args = {"do": "rename"}
    controls = engine.answer({**ask, "op": "table.plan", "action": "as-member", "args": args})["controls"]
    offered = [key for control in controls if control["id"] == "do" for key, _ in control["options"]]
    assert sorted(listed(sheet_action_list(game), 0)) == sorted([*offered, "undo", "redo"])


def test_a_row_gives_the_main_values_and_the_tables_own_action():
    assert "| `damage` | `amount`, `energy` | `damage` |" in sheet_action_list("death-shatter")
    assert "| `new-turn` |  | `sheet-turn` |" in sheet_action_list("skirmish")


def test_the_built_page_holds_every_list(site):
    html = (site / "manual/actions/index.html").read_text(encoding="utf-8")
    lists = [operation_list(GAME_IDS), *map(sheet_action_list, GAME_IDS), *map(table_action_list, GAME_IDS)]
    assert html.count("<table") == len(lists)
    assert re.findall("<code>([^<]+)</code>", html.partition("<table")[2]) == [
        name
        for text in (
            lists[0],
            *(each(game) for game in GAME_IDS for each in (sheet_action_list, table_action_list)),
        )
        for name in re.findall("`([^`]+)`", text)
    ]
