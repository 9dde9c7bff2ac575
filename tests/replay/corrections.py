"""What has been changed on purpose since the recorded release, and why. Nothing else may differ."""

from collections.abc import Callable
from typing import NamedTuple

from tests.replay.comparing import differences


def _one_more_chance(old, new):
    return len(new) == len(old) + 1 and all(each.is_wording for each in differences(old, new[:-1]))


def _adds_in_a_fight(old, new):
    return old == [] and [each["code"] for each in new] == ["in-a-fight"]


class Correction(NamedTuple):
    reason: str
    game: str
    # What a request must hold, the place in its answer, and a test of the old and the new value there.
    request: dict
    place: str
    holds: Callable

    def covers(self, game, step, difference):
        is_here = (game, difference.place) == (self.game, self.place)
        is_asked = all(step["request"].get(key) == value for key, value in self.request.items())
        return is_here and is_asked and self.holds(difference.old, difference.new)


CORRECTIONS = [
    Correction(
        "A member who rests or starts a new combat during the table's fight would fall out of step with it.",
        "skirmish",
        {"op": "table.plan", "action": "as-member"},
        "value.objections",
        _adds_in_a_fight,
    ),
    *(
        Correction(
            "A tie is enough for these defenses, so their rollers add the chance to win or tie.",
            "death-shatter",
            {"op": "check.preview", "pool": pool},
            "value.chances",
            _one_more_chance,
        )
        for pool in ("dodge", "parry")
    ),
    Correction(
        "Q*'s rollers now draw the chart that a request asks for.",
        "qstar",
        {"op": "check.preview", "chart": True},
        "value.odds",
        lambda old, new: old is None and "distribution" in new,
    ),
    Correction(
        "A task with too little Spare Time now says that it has no chance to finish in time.",
        "qstar",
        {"op": "check.preview", "check": 4},
        "value.chances",
        lambda old, new: _one_more_chance(old, new) and new[-1]["fraction"] == "0",
    ),
]


def replaces_its_line(step, difference):
    """A re-roll takes the place of its roll in the journal."""
    is_here = step.get("resumes") and difference.place == "value.save.journal_length"
    return is_here and difference.new == difference.old - 1


def carries_the_journal(step, difference):
    """A character who is handed back brings the table's lines about them."""
    is_here = (step["request"]["op"], difference.place) == ("table.hand-back", "value.save.journal_length")
    return is_here and difference.old == 0


def with_the_gm_allowing(session, game, step):
    """The same correction for `table.do`. Once the GM allows it, the rest must be as the release had it."""
    request = step["request"]
    if (game, request["op"], request.get("action")) == ("skirmish", "table.do", "as-member"):
        objections = session.ask(session.request_for(step)).get("value", {}).get("objections", [])
        if _adds_in_a_fight([], objections):
            return {**step, "request": {**request, "allow": True}}
    return step
