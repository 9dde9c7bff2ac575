"""Whatever the action, a command replays exactly, changes nothing the second time, and gives typed events."""

import re
from collections import Counter
from dataclasses import fields
from functools import cache

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS
from rollbook.rules.codec import decode
from rollbook.rules.play import Event
from tests.replay.recordings import KINDS, action_of, read_lines, recording_of
from tests.replay.session import Session
from tests.support.engine_source import event_types
from tests.support.player import Player, ready_made

each_game = pytest.mark.parametrize("game", GAME_IDS)
each_kind = pytest.mark.parametrize("kind", KINDS)

_CHANGES_A_SAVE = (".new", ".do", ".hand-back", ".open")


@cache
def played(engine, game, kind):
    """Requests and answers from the recorded random play: a few of each action, for each kind of dice."""
    session, seen, found = Session(engine, game), Counter(), []
    for step in read_lines(recording_of(game, kind)):
        if step["request"]["op"].endswith(_CHANGES_A_SAVE):
            request = session.request_for(step)
            answer = session.ask(request)
            session.keep(step, answer)
            if command := answer.get("value", {}).get("command"):
                purposes = frozenset(throw["purpose"] for throw in command.get("dice", ()))
                sort = request["op"], action_of({"request": request}), purposes, "amends" in request
                seen[sort] += 1
                found += [(request, answer["value"])] if seen[sort] <= 3 else []
    assert len(found) > 40
    return found


def send(engine, request, save, command):
    return Session(engine, request["game"]).ask({"op": request["op"], "save": save, **command})["value"]


@pytest.mark.slow
@pytest.mark.xdist_group("commands")
@each_kind
@each_game
class TestRandomPlay:
    def test_a_command_replays_exactly(self, engine, game, kind):
        for request, done in played(engine, game, kind):
            # Any die that the command had not recorded would come from this seed instead.
            again = send(engine, request, request["save"], done["command"] | {"seed": 987})
            assert without_resume(again) == without_resume(done), done["command"]
        assert any(done["command"]["dice"] for _, done in played(engine, game, kind))

    def test_a_command_sent_twice_changes_nothing(self, engine, game, kind):
        for request, done in played(engine, game, kind):
            again = send(engine, request, done["save"], done["command"])
            assert (again["save"], again["events"], again["repeated"]) == (done["save"], [], True)

    def test_each_event_has_the_fields_of_its_type(self, engine, game, kind):
        types = {re.sub("(?<=.)(?=[A-Z])", "-", each.__name__).lower(): each for each in event_types(game)}
        for request, done in played(engine, game, kind):
            before, after = request["save"]["character"], done["save"]["character"]
            assert done["events"] or before == after, done["command"]
            for event in done["events"]:
                details = {key: value for key, value in event.items() if key not in ("type", "member")}
                assert details.keys() <= {field.name for field in fields(types[event["type"]])}
                assert isinstance(decode(types[event["type"]], details, strict=True), Event)
                assert event["member"] in ("", *before.get("members", ()), *after.get("members", ()))


def without_resume(done):
    """`resume` repeats the request as it was sent."""
    return done | {"result": done["result"] and done["result"] | {"resume": None}}


def send_damage(player, **request):
    return player.send("damage", {"amount": 1}, **request)


@each_game
def test_a_repeat_is_known_after_other_commands_and_after_an_undo(engine, game):
    player = ready_made(engine, game)
    start = player.values
    send_damage(player, command_id="tap-1")
    send_damage(player, command_id="tap-2")
    hurt = player.save
    assert send_damage(player, command_id="tap-1")["save"] == hurt
    for command_id in ("undo-1", "undo-1", "undo-2"):
        player.send("undo", command_id=command_id)
    assert send_damage(player, command_id="tap-2")["repeated"]
    assert player.values == start


@each_game
def test_without_an_id_each_request_is_a_new_command(engine, game):
    player = ready_made(engine, game)
    ids = {send_damage(player)["command"]["command_id"] for _ in range(3)}
    assert len(ids) == len(player.save["undo"]) == 3


def test_a_command_that_met_an_objection_can_be_sent_again_and_allowed(engine):
    player = Player(engine, "death-shatter", ready_made="wren")
    request = {"save": player.save, "action": "spend", "args": {"amount": 5}, "command_id": "tap-1"}
    assert [each["code"] for each in player.ask("character.do", **request)["objections"]] == ["too-little"]
    events = player.ask("character.do", **request, allow=True)["events"]
    assert [(each["type"], each["problem"]["code"]) for each in events] == [
        ("objection-overruled", "too-little")
    ]


@pytest.mark.parametrize("command_id", ["", "x" * 65, "two\nlines", 7])
def test_a_bad_command_id_is_refused(engine, command_id):
    with pytest.raises(RollbookError, match="'command_id' must be"):
        send_damage(ready_made(engine, "skirmish"), command_id=command_id)


@pytest.mark.parametrize(
    ("game", "health"), [("death-shatter", "resolve"), ("qstar", "health"), ("skirmish", "hp")]
)
def test_damage_gives_the_same_events_in_every_game(engine, game, health):
    player = ready_made(engine, game)
    [before] = player.has(health)
    taken, changed, *_ = player.do("damage", amount=2)["events"]
    assert (taken["type"], taken["amount"]) == ("damage-taken", 2)
    assert (changed["type"], changed["before"], changed["after"]) == ("resource-changed", before, before - 2)


@pytest.mark.parametrize(
    ("throw", "cause"),
    [
        ({"purpose": "check", "sides": 20, "faces": [21]}, "a d20 for 'check' cannot show those faces"),
        ({"purpose": "check", "sides": 20, "faces": [3, 4]}, "did not need every d20 given for 'check'"),
        ({"purpose": "damage", "sides": 20, "faces": [3]}, "did not need every d20 given for 'damage'"),
    ],
)
def test_dice_that_do_not_fit_the_command_are_refused(engine, throw, cause):
    with pytest.raises(RollbookError, match=cause):
        ready_made(engine, "skirmish").send("roll", {"skill": "charm"}, dice=[throw])
