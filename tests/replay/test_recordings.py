"""Today's engine answers as the release did, in all that a program could depend on. See `record.py`."""

import json
import re
from functools import cache

import pytest

from tests.replay.additions import without_additions
from tests.replay.comparing import differences
from tests.replay.corrected_results import CORRECTED_RESULTS
from tests.replay.corrections import CORRECTIONS, carries_the_journal, replaces_its_line, with_the_gm_allowing
from tests.replay.playing import MAIN, TABLE_ACTIONS, TABLES_OWN, Play, sheet_actions
from tests.replay.recordings import GAMES, KINDS, action_of, read_lines, recording_of, succeeded
from tests.replay.released_saves import states_after
from tests.replay.scenes import begin
from tests.replay.session import Session

each_game = pytest.mark.parametrize("game", GAMES)
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def steps_of(game, kind):
    return read_lines(recording_of(game, kind))


def successes(game, kind):
    return [step for step in steps_of(game, kind) if step["on"] == MAIN and succeeded(step)]


@each_kind
@each_game
def test_the_releases_answers_still_hold_and_their_links_lead_somewhere(engine, game, kind):
    session, needed, links = Session(engine, game), set(), set()
    corrected = {line: each for each in CORRECTED_RESULTS if each.game == game for line in each.lines(kind)}
    steps = steps_of(game, kind)
    for number, (step, released) in enumerate(zip(steps, states_after(game, kind, steps), strict=True), 1):
        answer = without_additions(
            game, step["answer"], session.send(with_the_gm_allowing(session, game, step))
        )
        links |= set(re.findall(r'"link": "([^"#]+)', json.dumps(answer)))
        unexplained, has_diverged = [], False
        for each in differences(step["answer"], answer):
            if each.is_wording or each.is_a_new_key or carries_the_journal(step, each):
                continue
            if reasons := {fix.reason for fix in CORRECTIONS if fix.covers(game, step, each)}:
                needed |= reasons
            elif replaces_its_line(step, each) or (
                number in corrected and corrected[number].covers(answer, each)
            ):
                has_diverged = True
            else:
                unexplained.append(each)
        assert unexplained == [], f"line {number}: {step['request']}"
        assert has_diverged or number not in corrected, f"line {number} needs no correction"
        if has_diverged:
            session.saves, session.resumes = map(dict, released)
    fixes = (fix for fix in CORRECTIONS if fix.request["op"].startswith("table.") == (kind == "table"))
    assert needed == {fix.reason for fix in fixes if fix.game == game}
    assert links and [link for link in links if not engine.books[game].record(link)] == []


@each_game
def test_every_action_succeeds_in_the_recordings(engine, game):
    on_a_sheet = set(sheet_actions(Session(engine, game)))
    at_a_sheet, at_a_table = ({action_of(step) for step in successes(game, kind)} for kind in KINDS)
    assert {*on_a_sheet, "undo", "redo"} - {action for action, _ in at_a_sheet} == set()
    assert {*TABLE_ACTIONS[game], "undo", "redo"} - {action for action, _ in at_a_table} == set()
    assert on_a_sheet - TABLES_OWN[game] - {action for _, action in at_a_table} == set()


@each_game
def test_a_tables_screens_offer_only_recorded_actions(engine, game):
    play = Play(engine, game, "table", 0)
    begin(play)
    offered = {button["action"] for tab in play.tabs() for button in play.look(*tab)}
    assert {"attack", "next-turn"} <= offered <= {action_of(step)[0] for step in successes(game, "table")}


def offered(game, kind, control):
    """The options that the release's `use` form had for a control, each with the form's skill."""
    plans = [step for step in steps_of(game, kind) if step["request"]["op"].endswith(".plan")]
    return {
        (step["request"]["args"].get("skill"), key)
        for step in plans
        for each in step["answer"].get("value", {}).get("controls", ())
        if "use" in action_of(step) and each["id"] == control
        for key, _ in each["options"]
    }


@each_kind
@each_game
def test_every_released_skill_and_check_is_used_in_the_recordings(game, kind):
    uses = [step["request"]["args"] for step in successes(game, kind) if "use" in action_of(step)]
    skills = {key for _, key in offered(game, "character", "skill")}
    assert len(skills) > 25
    assert skills - {args["skill"] for args in uses} == set()
    assert offered(game, kind, "check") - {(args["skill"], args.get("check")) for args in uses} == set()


@each_kind
@each_game
def test_the_recordings_go_off_the_beaten_path(game, kind):
    answers = [step["answer"] for step in steps_of(game, kind) if step["request"]["op"] == f"{kind}.do"]
    assert any("error" in answer for answer in answers)
    assert any("objections" in answer.get("value", ()) for answer in answers)
    for key in ("allow", "faces", "seed", *(() if game == "qstar" else ("rerolls",))):
        assert any(key in step["request"] for step in successes(game, kind)), key
