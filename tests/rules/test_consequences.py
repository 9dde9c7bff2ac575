"""What an entry's `then` does, in a game that has no Python of its own."""

from rollbook.rules.content import Consequence, Entry, Lasting
from rollbook.rules.play import ConsequenceApplier
from tests.support.toy_game import toy_update, with_might

FEAT = Entry(id="feat", name="Feat", summary="")


def applied(*consequences, targets=(), outcomes=()):
    user = toy_update(**with_might(2))
    ConsequenceApplier(user, FEAT, targets).apply_all(consequences, outcomes)
    return user


def test_only_the_consequences_of_the_outcome_happen():
    user = applied(
        Consequence(on=("success",), change={"coins": 1}),
        Consequence(on=("failure",), change={"coins": 10}),
        Consequence(change={"coins": 20}),
        outcomes=["success"],
    )
    assert user.stats["coins"] == 21


def test_an_amount_reads_the_user_and_a_condition_reads_the_target():
    weak, strong = toy_update(**with_might(0)), toy_update(**with_might(3))
    user = applied(
        Consequence(target=True, only_if="might < 3", change={"hp": "-might"}), targets=[weak, strong]
    )
    assert [each.stats["hp"] for each in (user, weak, strong)] == [14, 10 - 2, 16]


def test_what_is_for_a_target_is_left_out_when_there_is_none():
    assert applied(Consequence(target=True, change={"hp": -1})).stats["hp"] == 14


def test_a_lasting_effect_takes_the_entrys_name_unless_it_has_its_own():
    user = applied(Consequence(lasting=Lasting(turns=1)), Consequence(name="Glow", lasting=Lasting(turns=1)))
    assert [each.name for each in user.character.effects] == ["Feat", "Glow"]
