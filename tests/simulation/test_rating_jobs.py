"""The live rating, as the page asks for it: a few steps at a time."""

import pytest

from rollbook import RollbookError
from rollbook.api.job_requests import MOST_JOBS
from rollbook.rules.simulation.tally import wilson_interval
from rollbook.rules.views import ratings
from tests.support.player import GameMaster, ready_made

GAME = "death-shatter"
RATS = {"action": "stat-block", "args": {"name": "Rat", "resolve": 3}}


@pytest.fixture
def gm(engine):
    table = GameMaster(engine, GAME)
    table.seat(ready_made(engine, GAME, 1))
    return table


def start(gm, job_id="one", **request):
    gm.ask("job.start", **{"job": "rating", "job_id": job_id, "save": gm.save, **request})


def progress_of(gm, steps, **request):
    start(gm, **request)
    shown = []
    while True:
        answer = gm.ask("job.run", job_id="one", steps=steps)
        shown += filter(None, [answer["progress"]])
        if answer["is_done"]:
            return shown


def test_a_rating_sharpens_until_it_is_sure_enough_however_it_is_sliced(gm):
    shown = progress_of(gm, 1, **RATS)
    values = shown[-1]["values"]
    assert [each["values"]["fights"] for each in shown] == list(
        range(ratings.FEWEST_FIGHTS, values["fights"] + 1)
    )
    assert [each["fraction"] == 1 for each in shown] == [False] * (len(shown) - 1) + [True]
    low, high = wilson_interval(round(values["win_rate"] * values["fights"]), values["fights"])
    assert high - low <= 2 * ratings.MARGIN
    assert (
        shown[-1]["text"] == f"Party wins {values['win_rate']:.0%}, someone falls {values['fall_rate']:.0%}"
    )
    assert progress_of(gm, 77, **RATS)[-1] == shown[-1]


def test_a_form_is_rated_as_the_table_that_it_would_leave(gm):
    foreseen = progress_of(gm, 500, **RATS)[-1]
    gm.send(**RATS)
    assert progress_of(gm, 500)[-1] == foreseen


def test_those_who_are_down_take_no_part(gm):
    gm.send(**RATS)
    gm.do("damage", member="Slag", amount=99)
    with pytest.raises(RollbookError, match="someone standing on each side"):
        start(gm)


def test_the_oldest_job_is_dropped_and_says_so(gm):
    for number in range(MOST_JOBS + 1):
        start(gm, str(number), **RATS)
    assert [gm.ask("job.run", job_id=each, steps=1).get("is_unknown") for each in "01"] == [True, None]


@pytest.mark.parametrize(
    ("op", "request_", "cause"),
    [
        ("job.start", {"job": "nap"}, "there is no job 'nap'"),
        ("job.start", {"job": "rating", "job_id": "x" * 999}, "'job_id' may be"),
        ("job.run", {"steps": 0}, "'steps' runs from 1 to 10,000"),
        ("job.stop", {}, "there is no operation"),
    ],
)
def test_a_bad_request_names_its_fault(gm, op, request_, cause):
    with pytest.raises(RollbookError, match=cause):
        gm.ask(op, **{"job_id": "one", "save": gm.save, **request_})


@pytest.mark.parametrize(("hits", "trials", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_intervals_match_newcombes_worked_examples(hits, trials, interval):
    assert wilson_interval(hits, trials) == pytest.approx(interval, abs=1e-4)
