"""The chance of each outcome equals what rolling every possible sequence of faces gives."""

from collections import Counter
from fractions import Fraction

import pytest

from rollbook import RollbookError
from rollbook.dice import parse, roll_with
from rollbook.games.generic.model import FaceCount, GameOutcome, GenericBook, GenericGame, RollKind, dice_text
from rollbook.games.generic.model.rolls import FACE_FACTS
from rollbook.games.generic.rules.chances import chances
from rollbook.games.generic.rules.checks import all_facts, set_up
from rollbook.games.generic.rules.faces import FaceReader
from rollbook.rules.mechanics import judge

COUNTS = {
    "ones": FaceCount(faces=(1,)),
    "tops": FaceCount(faces=(3, 4)),
    "dark": FaceCount(faces=(1,), of="b"),
}
MOST_THROWS = 11


def book_with(dice, whens, **more):
    outcomes = [GameOutcome(id=f"o{at}", kind="success", when=(when,)) for at, when in enumerate(whens)]
    roll = RollKind(
        name="R",
        dice=dice,
        counts=COUNTS,
        outcomes=(*outcomes, GameOutcome(id="rest", kind="failure")),
        **more,
    )
    game = GenericGame(id="t", name="T", authors=(), summary="", collections={}, rolls={"r": roll})
    return GenericBook(game=game), roll


class OutOfFaces(Exception):
    pass


class Script:
    def __init__(self, faces):
        self.faces = list(faces)

    def draw(self, sides):
        if not self.faces:
            raise OutOfFaces(sides)
        return self.faces.pop(0)

    def draw_fate(self):
        return self.draw(3) - 2


def brute_force(book, roll, check):
    """Plays each sequence of faces through the roller. Those that go on too long are counted under None."""
    reader, found, waiting = FaceReader((*FACE_FACTS, *COUNTS), COUNTS), Counter(), [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        script = Script(faces)
        try:
            rolls = [roll_with(parse(dice), script) for dice in (check.dice, check.their_dice) if dice]
        except OutOfFaces as error:
            sides = error.args[0]
            if len(faces) < MOST_THROWS:
                waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
            else:
                found[None] += chance
            continue
        mine, theirs, *_ = [*({"total": each.total, **reader.read(each)} for each in rolls), {}]
        found[judge(book, "r", all_facts(roll, check, mine, theirs)).id] += chance
    return found


@pytest.mark.parametrize(
    ("dice", "whens", "more"),
    [
        ("2d6+1", ["total >= 10", "total >= 7"], {}),
        ("4d4kh1", ["tops >= 3", "total = 4", "lowest = 1"], {}),
        ("2d6kl1+d4", ["natural = 1", "highest >= 5", "margin >= 0"], {"under": 5}),
        ("4d4dl1dh1", ["matches >= 3", "natural >= 6", "matches = 2"], {}),
        ("2d4cs>=4[a]+2d4cs>=4[b]", ["dark >= 1 and total = 0", "ones >= 2", "margin >= 0"], {"target": 1}),
        ("2d4ro1min2", ["ones >= 1", "natural >= 6", "total > 4"], {}),
        ("3df*2", ["lowest = -1 and total > 0", "matches = 3"], {}),
        ("max(d4,d6)/2", ["ones = 2", "total >= 2"], {}),
        ("2d4xo", ["ones >= 1 and total > 6", "natural = 8"], {}),
        ("d6+1", ["total > their-highest", "total > their-lowest", "their-matches = 2"], {"against": "2d4"}),
        ("2d4", ["margin > 2", "their-total = 3", "margin = 0"], {"against": "d6"}),
        ("{d4!,d3!}kh1+1", ["ones = 2", "margin >= 4", "margin >= 0"], {"target": 4}),
        ("2d3!!kh1", ["ones >= 1", "total >= 5", "natural = 3"], {}),
        ("2d3!cs>=2", ["ones = 2", "total >= 3"], {}),
        ("d4!", ["their-ones = 1", "margin > 0", "margin = 0"], {"against": "d3!"}),
    ],
)
def test_the_odds_are_those_of_every_possible_roll(dice, whens, more):
    book, roll = book_with(dice, whens, **more)
    check = set_up(book, "r", None, {})
    found, expected = chances(book, check), brute_force(book, roll, check)
    unfinished = expected.pop(None, 0)
    assert found.is_exact and sum(found.of.values()) == 1 and unfinished < Fraction(1, 1000)
    assert all(expected[key] <= chance <= expected[key] + unfinished for key, chance in found.of.items())
    assert all(found.of.values())


def test_a_wild_die_by_hand():
    """A d8 misses 4 on 3 faces in 8 and a d6 on 3 in 6. One of those 9 pairs is two ones."""
    book, _ = book_with("{d8!,d6!}kh1", ["ones = 2", "margin >= 0"], target=4)
    found = chances(book, set_up(book, "r", None, {})).of
    assert found == {"o0": Fraction(1, 48), "o1": Fraction(39, 48), "rest": Fraction(8, 48)}


def test_a_large_pool_is_within_the_limit_on_work():
    book, _ = book_with("30d6kh1", ["ones >= 2"])
    none, one = Fraction(5, 6) ** 30, 30 * Fraction(1, 6) * Fraction(5, 6) ** 29
    assert chances(book, set_up(book, "r", None, {})).of["o0"] == 1 - none - one


def test_too_many_ways_to_fall_are_refused_quickly():
    book, _ = book_with("40d100", ["matches >= 2"])
    with pytest.raises(RollbookError, match="too much work"):
        chances(book, set_up(book, "r", None, {}))


def test_two_exploding_totals_are_not_called_exact():
    book, _ = book_with("d6!", ["total > their-total"], against="d6!")
    assert not chances(book, set_up(book, "r", None, {})).is_exact


@pytest.mark.parametrize(
    ("written", "filled"),
    [
        ("2d6 + grit + zero", "2d6 + 3"),
        ("2d6 + minus", "2d6 - 1"),
        ("2d6 - minus", "2d6 + 1"),
        ("(grit + 1)d6kh(grit - 1)", "4d6kh2"),
        ("(minus)d6", "0d6"),
        ("max(1, minus)d6", "1d6"),
        ("{d(grit * 2)!, d6!}kh1", "{d6!, d6!}kh1"),
        ("{grit}d6", "3d6"),
        ("max(d4, grit)", "max(d4, 3)"),
        ("5d10cs>=(grit)[grit] + 0d6", "5d10cs>=3[grit] + 0d6"),
        ("4df + defense", "4df + 7"),
        ("grit * 2", "6"),
    ],
)
def test_values_go_into_dice(written, filled):
    book, _ = book_with("d6", [])
    values = {"grit": 3, "zero": 0, "minus": -1, "defense": 7}
    assert dice_text.filled(written, lambda text: book.number(text, values)) == filled


@pytest.mark.parametrize("written", ["d6 + 2(grit)", "d6 + (grit)2", "d6 + (grit"])
def test_a_value_never_runs_into_a_digit(written):
    with pytest.raises(RollbookError):
        dice_text.pieces(written)
