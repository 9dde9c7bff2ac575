"""What runs out: timed effects, and limits on how often something is used."""

import pytest

from rollbook.rules.content import Adjustment, Consequence, Entry, Lasting, Limit
from rollbook.rules.mechanics import Change, Effect
from rollbook.rules.mechanics.limits import limit_problems
from rollbook.rules.play import ConsequenceApplier
from tests.support.toy_game import toy_book, toy_update, with_might


@pytest.mark.parametrize(
    ("timers", "is_on"),
    [
        ("turn-start", [True, True, False, False, False, False]),
        ("through-turn", [True, True, True, False, False, False]),
        ("turn-end", [True, True, True, False, False, False]),
    ],
)
def test_a_burn_of_two_turns_deals_its_damage_twice(timers, is_on):
    update, seen = toy_update(toy_book(turns={"timers": timers})), []
    update.start_effect(Effect(name="Burn", turns=2, changes=(Change(to=("damage-each-turn",), by=3),)))
    for step in (update.start_turn, update.end_turn) * 3:
        step()
        seen.append(bool(update.character.effects))
    assert (seen, update.stats["hp"]) == (is_on, 4)


@pytest.mark.parametrize(("timers", "survives"), [("through-turn", True), ("turn-end", False)])
def test_whether_the_turn_in_which_an_effect_began_counts(timers, survives):
    update = toy_update(toy_book(turns={"timers": timers}))
    update.start_turn()
    update.start_effect(Effect(name="Haste", turns=1))
    update.end_turn()
    assert bool(update.character.effects) is survives


def test_an_effect_keeps_the_amounts_that_it_began_with():
    update = toy_update(**with_might(2), resources={"hp": -5})
    lasting = Lasting(
        until="dodge", adjusts=(Adjustment(to=("speed",), by="2 * might"),), on_end={"hp": "might"}
    )
    ConsequenceApplier(update, Entry(id="poise", name="Poise", summary="")).apply_all(
        [Consequence(lasting=lasting)]
    )
    update.change(points={})
    update.pass_moment("attack")
    assert (update.stats["speed"], update.stats["hp"]) == (14, 5)
    update.pass_moment("dodge")
    assert (update.stats["speed"], update.stats["hp"]) == (10, 7)


def test_a_condition_restarts_and_other_effects_add_up():
    update = toy_update()
    for turns in (5, 2):
        update.start_effect(Effect(name="Dazed", condition="dazed", turns=turns))
        update.start_effect(Effect(name="Haste", turns=turns))
    effects = update.character.effects
    assert [(each.name, each.turns) for each in effects] == [("Haste", 5), ("Dazed", 2), ("Haste", 2)]
    assert len({each.id for each in effects}) == 3


def refusals(update, limit, entry="sing", target=""):
    return [each.code for each in limit_problems(update.stats, [limit], f"knacks/{entry}", target)]


@pytest.mark.parametrize(
    ("per", "refilled_by"), [("turn", ["turn", "fight", "day"]), ("fight", ["fight"]), ("day", ["day"])]
)
def test_uses_come_back_when_their_period_ends(per, refilled_by):
    limit, refilled = Limit(per=per, uses="1 + might"), []
    for moment in ("turn", "fight", "day"):
        update = toy_update(**with_might(1))
        for _ in range(2):
            assert refusals(update, limit) == []
            update.count_use([limit], "sing")
        assert refusals(update, limit) == [f"limit-per-{per}"]
        update.pass_moment(moment)
        refilled += [] if refusals(update, limit) else [moment]
    assert refilled == refilled_by


def test_a_cooldown_skips_so_many_turns():
    update, limit, waits = toy_update(), Limit(per="cooldown", uses=2), []
    update.count_use([limit], "sing")
    for _ in range(3):
        update.start_turn()
        waits.append(bool(refusals(update, limit)))
    assert waits == [True, True, False]


def test_two_entries_can_share_their_uses():
    update, own = toy_update(), Limit(per="day", uses=1)
    update.count_use([Limit(per="day", uses=1, shared_with="sing")], "swim")
    assert (refusals(update, own, "sing"), refusals(update, own, "climb")) == (["limit-per-day"], [])


def test_a_limit_for_each_target_ignores_letter_case():
    update, limit = toy_update(), Limit(per="fight", uses=1, per_target=True)
    update.count_use([limit], "sing", "Rex")
    assert [refusals(update, limit, target=name) for name in ("rex", "Tor", "")] == [
        ["used-on-target"],
        [],
        [],
    ]


def test_a_limit_with_no_number_only_counts():
    update, limit = toy_update(), Limit(per="day")
    for _ in range(3):
        update.count_use([limit], "sing")
    assert (update.stats["uses.day.sing"], refusals(update, limit)) == (3, [])
