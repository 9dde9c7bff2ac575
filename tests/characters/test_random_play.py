"""Any game's character or table, played by tapping whatever its screens offer."""

import json
from functools import lru_cache

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from rollbook import RollbookError
from rollbook.api.handler import RequestHandler
from rollbook_site import project
from tests.replay.playing import buttons_in
from tests.replay.session import outline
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


def sound_dead_ringer(values):
    assert min(values.values()) >= 0
    assert values["resolve"] <= values["max-resolve"]


def sound_qstar_character(values):
    assert values["wounds"] >= 0 and values["health"] == values["max-health"] - values["wounds"]
    assert 0 <= values["action-points"] <= values["max-action-points"]
    assert all(values[key] <= values[f"max-{key}"] for key in values if f"max-{key}" in values)
    assert {values[key] for key in ("body", "mind", "soul", "melee", "stealth")} <= {0, 4, 6, 8, 10, 12}
    assert (
        min(values[key] for key in ("pace", "capacity", "bulk", "xp", "loot")) >= 0 and values["level"] >= 1
    )


def sound_fighter(values):
    assert 0 <= values["hp"] <= values["max-hp"]
    assert min(values["movement"], values["dogs"]) >= 0


# A new game must say here what always holds of a character's numbers.
SOUND = {"death-shatter": sound_dead_ringer, "qstar": sound_qstar_character, "skirmish": sound_fighter}


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_random_play(engine, game, kind, monkeypatch):
    # Hypothesis replays the start of earlier games, and the same request always has the same answer.
    monkeypatch.setattr(engine, "handle", lru_cache(maxsize=4096)(engine.handle))
    tabs = {}

    class RandomPlay(RuleBasedStateMachine):
        player = None

        @initialize(seed=SEEDS)
        def sit_down(self, seed):
            is_table = kind == "table"
            self.player = (
                seated_table(engine, game, seed) if is_table else Player(engine, game, random=True, seed=seed)
            )
            self.checked = {}

        @rule(data=st.data(), seed=SEEDS, screen=st.sampled_from(["sheet"] * 4 + ["builder"]))
        def tap(self, data, seed, screen):
            player, before = self.player, self.player.save["character"]
            if screen not in tabs:
                tabs[screen] = [tab["id"] for tab in player.view(screen)["tabs"]]
            tab = data.draw(
                st.sampled_from([*tabs[screen], *(f"member-{key}" for key in before.get("members", ()))])
            )
            buttons = buttons_in(player.view(screen, tab))
            if not buttons:
                return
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
        def the_numbers_are_sound(self):
            player = self.player
            if kind == "character":
                SOUND[game](player.values)
                return
            for key, member in player.save["character"].get("members", {}).items():
                if self.checked.get(key) != member:
                    self.checked[key] = member
                    save = player.ask("table.hand-back", save=player.save, member=key)["save"]
                    SOUND[game](engine.answer({"op": "character.show", "game": game, "save": save})["values"])

        def teardown(self):
            """Opening a save draws every tab, which is too slow to do after each tap."""
            if self.player:
                assert self.player.ask("character.open", save=self.player.save)["save"] == self.player.save
                assert kind == "table" or self.player.view("print")["blocks"]

    run_state_machine_as_test(
        RandomPlay, settings=settings(max_examples=8, stateful_step_count=25, phases=[Phase.generate])
    )


def real_save(game, kind):
    name = f"{game}-table" if kind == "table" else game
    return json.loads((project.ROOT / f"tests/fixtures/{name}-format-1.json").read_text(encoding="utf-8"))


def leaves(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from leaves(each)
    else:
        yield value


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_real_save_opens_with_nothing_lost(engine, game, kind):
    player, old = KINDS[kind](engine, game), real_save(game, kind)
    player.save = new = player.ask("character.open", save=old)["save"]
    assert player.ask("character.open", save=new)["save"] == new
    assert outline(new) == outline(old)
    assert new["journal"] == old["journal"]
    for steps in ("undo", "redo"):
        assert [step["label"] for step in new[steps]] == [step["label"] for step in old[steps]]
    # A later format may put what the player typed elsewhere, but may not leave it out.
    assert set(typed_text(old["character"])) <= set(leaves(new["character"]))
    for way in ("undo", "redo"):
        for _ in old["undo"]:
            player.do(way)
    assert player.save["character"] == new["character"]


def typed_text(value):
    """Names and notes, wherever they are in a format 1 character."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from leaves(each) if key in ("name", "notes") else typed_text(each)
    elif isinstance(value, list):
        for each in value:
            yield from typed_text(each)


def damaged(value, seen, path=()):
    """Each way to spoil one value of a JSON document. A field that several members have is spoilt in one."""
    if path not in seen:
        seen.add(path)
        yield from (None, -(10**6), 10**8, "?", [], {"?": 1}, 1.5)
    if isinstance(value, dict):
        are_alike = path[-1:] in (("members",), ("stat_blocks",)) or is_a_tally(value)
        for key, item in value.items():
            place = (*path, "*" if are_alike else key)
            if place not in seen:
                yield {other: each for other, each in value.items() if other != key}
            yield from (value | {key: spoilt} for spoilt in damaged(item, seen, place))
    elif isinstance(value, list) and value:
        yield from ([spoilt, *value[1:]] for spoilt in damaged(value[0], seen, (*path, 0)))


def is_a_tally(value):
    """Many ids with a number each, such as the dice in each skill."""
    return len(value) > 5 and all(isinstance(each, int) for each in value.values())


@pytest.fixture
def each_state_drawn_once(monkeypatch):
    """Half of the damage is to a save's history, which leaves a character that has been drawn already."""
    draw, drawn = RequestHandler._draw_every_tab, {}

    def draw_once(handler, subject):
        state = repr(subject.table if handler.kind == "table" else subject.character)
        if state not in drawn:
            drawn[state] = draw(handler, subject)
        return drawn[state]

    monkeypatch.setattr(RequestHandler, "_draw_every_tab", draw_once)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_save_never_crashes(engine, game, kind, each_state_drawn_once):
    player, old = KINDS[kind](engine, game), real_save(game, kind)
    new = player.ask("character.open", save=old)["save"]
    for save in {each["format"]: each for each in (old, new)}.values():
        refused = 0
        for document in damaged(save | {"undo": save["undo"][-1:], "journal": save["journal"][-1:]}, set()):
            try:
                player.save = player.ask("character.open", save=document)["save"]
                player.view("print")
                player.do("undo")
                player.do("next-turn" if kind == "table" else "sleep", allow=True)
            except RollbookError:
                refused += 1
        assert refused > 50
