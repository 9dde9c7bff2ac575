"""What a page's roller starts from, in every check of every game."""

import pytest


def preview(engine, request, **values):
    return engine.answer({**request, "op": "check.preview", "values": values})


def values_of(view):
    return {control["id"]: control["value"] for control in view["controls"]}


@pytest.fixture(scope="module")
def rollers(engine):
    found = []
    for game, book in engine.books.items():
        entries = {**book.skills, **getattr(book, "attributes", {}), **getattr(book, "usable", {})}
        for pool in (None, *(key for key, entry in entries.items() if getattr(entry, "checks", True))):
            request = {"game": game, "pool": pool, "in_page": True}
            for check in range(len(preview(engine, request)["checks"])):
                found.append(({**request, "check": check}, preview(engine, {**request, "check": check})))
    assert len(found) > 250
    return found


def test_every_roller_starts_with_a_fair_chance(rollers):
    for request, view in rollers:
        assert not view["warning"], request
        if view["chances"]:
            # Even sides in a contest each win under half the time, because of ties.
            least = 0.5 if view["goal"].startswith(("DC", "Difficulty")) else 0.4
            assert view["chances"][view["main_chance"]]["value"] >= least, request


def test_a_pool_is_the_smallest_with_a_fair_chance(engine, rollers):
    against_dcs = [each for each in rollers if each[0]["game"] == "death-shatter" and "DC" in each[1]["goal"]]
    assert len(against_dcs) > 25
    for request, view in against_dcs:
        smaller = preview(engine, request, dice=values_of(view)["dice"] - 1)
        assert smaller["chances"][0]["value"] < 0.5, request


def test_the_starting_pools_can_pay_the_skills_cost(book, rollers):
    for request, view in rollers:
        if request["game"] == "death-shatter" and (skill := book.skills.get(request["pool"])):
            for pool, dice in skill.cost.items():
                assert values_of(view).get(pool, dice) >= dice, (request, pool)


def test_a_closed_roller_shows_the_pool_and_any_dc_that_can_be_set(rollers):
    for request, view in rollers:
        assert 1 <= len(view["main_controls"]) <= 2, request
        wanted = {"dice", "die", "bonus", "dc"} & set(values_of(view))
        assert wanted <= set(view["main_controls"]), request
        assert "more" not in values_of(view), request


def test_the_numbers_on_show_make_the_same_roll_when_sent_back(engine, rollers):
    for request, view in rollers:
        again = preview(engine, {**request, "in_page": False}, **values_of(view))
        assert (again["chances"], again["button"]) == (view["chances"], view["button"]), request


def test_one_number_does_not_move_the_start_of_another(engine):
    request = {"game": "death-shatter", "pool": "shroud-claw", "in_page": True}
    assert preview(engine, request)["button"] == preview(engine, request, stealth=9)["button"] == "Roll 4d6"
    assert preview(engine, {**request, "pool": None}, dc=20)["button"] == "Roll 3d6"


def test_a_request_that_is_not_a_pages_still_starts_from_one_die(engine):
    request = {"game": "death-shatter", "pool": "sunder"}
    view = preview(engine, request)
    assert (view["button"], view["goal"]) == ("Roll 1d6", "DC 19")
    assert engine.answer({**request, "op": "check.roll", "faces": [4]})["total"] == 4


@pytest.mark.parametrize(("spare_time", "fraction"), [(1, "0"), (2, "1/4"), (4, "11/16")])
def test_a_tasks_chance_is_that_of_finishing_it(engine, spare_time, fraction):
    view = preview(engine, {"game": "qstar", "only": "task"}, **{"spare-time": spare_time})
    assert view["chances"][view["main_chance"]]["fraction"] == fraction


def test_a_qstar_chart_is_of_the_exploding_die(engine):
    request = {"op": "check.preview", "game": "qstar", "values": {"die": 4, "modifier": -1}, "chart": True}
    rows = engine.answer(request)["odds"]["distribution"]
    assert [(row["total"], row["chance"]) for row in rows if row["chance"]][2:4] == [(2, 1 / 4), (4, 1 / 16)]
