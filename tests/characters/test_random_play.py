"""Any game's character or table, played by tapping whatever its screens offer."""

import json
from functools import lru_cache

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from rollbook import RollbookError
from rollbook_site import project
from tests.support.player import GameMaster, Player

GAMES = sorted(folder.name for folder in project.CONTENT.iterdir())
KINDS = {"character": Player, "table": GameMaster}
SEEDS = st.integers(0, 10_000)


def any_value(control):
    if control["kind"] == "choice":
        return st.sampled_from([key for key, _ in control["options"]])
    if control["kind"] in ("line", "text"):
        return st.sampled_from(["", "Zoë Ångström 龍", "<img onerror=x>"])
    return st.integers(max(control["minimum"], -6), max(control["minimum"], min(control["maximum"], 14)))


@pytest.mark.parametrize("game", GAMES)
def test_random_characters_are_legal_and_varied(engine, game):
    players = [Player(engine, game, random=True, seed=seed) for seed in range(60)]
    assert [player.problems for player in players] == [[]] * 60
    assert len({json.dumps(player.save["character"]) for player in players}) > 50


def seated_table(engine, game, seed):
    gm = GameMaster(engine, game, seed=seed)
    gm.seat(*(Player(engine, game, random=True, seed=seed + offset) for offset in (1, 2)))
    gm.do("stat-block", block="new", name="Foe", count=2)
    gm.do("start-fight", seed=seed)
    return gm


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_random_play(engine, game, kind, monkeypatch):
    # Hypothesis replays the start of earlier games, and the same request always has the same answer.
    monkeypatch.setattr(engine, "handle", lru_cache(maxsize=4096)(engine.handle))

    class Table(RuleBasedStateMachine):
        @initialize(seed=SEEDS)
        def sit_down(self, seed):
            is_table = kind == "table"
            self.player = (
                seated_table(engine, game, seed) if is_table else Player(engine, game, random=True, seed=seed)
            )

        @rule(data=st.data(), seed=SEEDS, screen=st.sampled_from(["sheet"] * 4 + ["builder"]))
        def tap(self, data, seed, screen):
            player, before = self.player, self.player.save["character"]
            # Opening the save draws every member's tab, so one of them is enough to choose a button from.
            members = [data.draw(st.sampled_from(list(before["members"])))] if before.get("members") else []
            buttons = [each for each in player.buttons(screen, members) if not each["action"].startswith("@")]
            action = data.draw(st.sampled_from(sorted({button["action"] for button in buttons})))
            args = data.draw(
                st.sampled_from([each.get("args", {}) for each in buttons if each["action"] == action])
            )

            def controls(given):
                # A control may have any id, even `self`, so they cannot go as keywords.
                return player.ask("character.plan", save=player.save, action=action, args=given)["controls"]

            free = [control for control in controls(args) if control["id"] not in args]
            wanted = {
                control["id"]: data.draw(any_value(control)) for control in free if data.draw(st.booleans())
            }
            # As the page does, send back what the engine made of the form.
            shown = controls(args | wanted)
            final = {control["id"]: control["value"] for control in shown if control["value"] is not None}
            after = player.ask(
                "character.do", save=player.save, action=action, args=final, seed=seed, allow=True
            )["save"]
            player.save = after
            assert player.do("undo")["save"]["character"] == before
            assert player.do("redo")["save"]["character"] == after["character"]

        @invariant()
        def a_save_opens_as_it_was(self):
            text = json.dumps(self.player.save)
            assert self.player.ask("character.open", save=json.loads(text))["save"] == self.player.save
            assert kind == "table" or self.player.view("print")["blocks"]

        @invariant()
        def no_pool_is_negative(self):
            values = self.player.values
            if (game, kind) == ("death-shatter", "character"):
                assert min(values.values()) >= 0
                assert values["resolve"] <= values["max-resolve"]

    run_state_machine_as_test(
        Table, settings=settings(max_examples=8, stateful_step_count=25, phases=[Phase.generate])
    )


def damaged(value):
    """Each way to spoil one value of a JSON document."""
    yield from (None, -(10**6), 10**8, "?", [], {"?": 1}, 1.5)
    if isinstance(value, dict):
        for key, item in value.items():
            yield {other: each for other, each in value.items() if other != key}
            yield from (value | {key: spoilt} for spoilt in damaged(item))
    elif isinstance(value, list) and value:
        yield from ([spoilt, *value[1:]] for spoilt in damaged(value[0]))


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_real_save_opens_whole_and_a_damaged_one_never_crashes(engine, game, kind):
    player, name = KINDS[kind](engine, game), f"{game}-table" if kind == "table" else game
    save = json.loads((project.ROOT / f"tests/fixtures/{name}-format-1.json").read_text(encoding="utf-8"))
    assert player.ask("character.open", save=save)["save"] == save
    refused = 0
    for document in damaged(save | {"undo": save["undo"][-1:], "journal": save["journal"][-1:]}):
        try:
            player.save = player.ask("character.open", save=document)["save"]
            player.view("print")
            player.do("undo")
            player.do("next-turn" if kind == "table" else "sleep", allow=True)
        except RollbookError:
            refused += 1
    assert refused > 50
