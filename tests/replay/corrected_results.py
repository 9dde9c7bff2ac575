"""Recorded results that broke a rule, by their lines in the recordings, and what may differ at each.

The right values are in `tests/scenarios/` and each game's own tests. After one of these lines, the replay
goes on from the release's save.
"""

from typing import NamedTuple


class CorrectedResult(NamedTuple):
    """`places` are where the answer may differ. `objection` is the code that now stops the action."""

    reason: str
    game: str
    at_a_sheet: tuple = ()
    at_a_table: tuple = ()
    places: tuple = ("objections", "warnings")
    objection: str = ""

    def lines(self, kind):
        return self.at_a_sheet if kind == "character" else self.at_a_table

    def covers(self, answer, difference):
        if set(answer.get("value", ())) == {"objections"}:
            return self.objection in [each["code"] for each in answer["value"]["objections"]]
        return difference.place.removeprefix("value.").startswith(self.places)


def _objected(reason, game, code, at_a_sheet=(), at_a_table=()):
    return CorrectedResult(reason, game, at_a_sheet, at_a_table, objection=code)


DS = "death-shatter"
ORDER = ("controls.*.options",)
ACTOR = ("controls", "objections", "link", "chances")

CORRECTED_RESULTS = [
    _objected(
        "Sunder's later rolls need Sunder running.", DS, "not-active", (83, 84, 86), (131, 132, 133, 134)
    ),
    _objected("Only the Ace may use Command.", DS, "only-when", (131,), (249, 250)),
    _objected("Nobody acts in the Great Cave.", DS, "no-actions", (355,)),
    _objected(
        "A character at 0 Resolve has fallen, and cannot just sleep.", DS, "must-respawn", (760,), (246,)
    ),
    _objected("Counter Strike is once a turn.", DS, "limit-per-turn", (), (1098, 1099, 1102, 1103)),
    _objected("A held boon stays on its creature.", DS, "held-on-another", (), (559, 565)),
    _objected("Revival needs a fallen target.", DS, "target-not-down", (), (1163, 1164)),
    _objected("Nobody rests for a day in a fight.", "qstar", "rest-in-a-fight", (), (1006, 1007)),
    CorrectedResult(
        "A dream's cost is drained after the next sleep.",
        DS,
        (275, 933, 934, 937),
        (357, 1126, 1127, 1131),
        ("values.balance", "values.bad-luck", "warnings"),
    ),
    CorrectedResult("A netrunner cannot move.", DS, (631, 633), (891, 895), ("values.movement",)),
    CorrectedResult("A roll that the sheet cannot judge without a DC says so.", DS, (), (184, 202)),
    CorrectedResult("Guarded Mantis gives a free attack.", DS, (), (812,), ("objections", "controls")),
    CorrectedResult(
        "Revival has its cost on a creature from a stat block too.",
        DS,
        at_a_table=(1183,),
        places=("values.conduit", "values.karma", "values.resolve"),
    ),
    CorrectedResult("An edited stat block reaches its seated foes.", DS, (), (1237,), ("save.members",)),
    CorrectedResult("A player who is seated during a fight joins its order.", DS, (), (1303,), ORDER),
    CorrectedResult(
        "A player who is seated during a fight joins its order.", "qstar", (), (1119, 1145, 1185, 1204), ORDER
    ),
    CorrectedResult(
        "When the acting member leaves, the turn passes on and not back.", "qstar", (), (595,), ACTOR
    ),
    CorrectedResult(
        "When the acting member leaves, the turn passes on and not back.", "skirmish", (), (230,), ACTOR
    ),
    CorrectedResult(
        "A player seated in a fight acts in that round.", "qstar", (), (1273,), ("values.action-points",)
    ),
    CorrectedResult("Granting a perk that was bought makes it a gift.", "qstar", (), (491,), ("problems",)),
    CorrectedResult(
        "A perk's page offers to use the perk.", "qstar", (548, 553, 555, 559), places=("advice.buttons",)
    ),
    CorrectedResult(
        "Health stops at −10.",
        "qstar",
        at_a_table=(820, 825, 874, 895, 902, 920, 961, 963, 1025, 1044, 1061, 1080, 1084, 1123, 1247),
        places=("values.health", "values.wounds"),
    ),
    CorrectedResult("Stack the Deck says when it has no roll to change.", "skirmish", (341,), (916,)),
]
