"""A small pack cannot make checking or building run on and on."""

import json

import pytest

from rollbook.games.death_shatter.rules import routes
from rollbook.games.death_shatter.validation.design_review import learnable


def skill(name, **fields):
    return {
        "name": name,
        "summary": "A trick.",
        "kind": "talent",
        "attribute": "cool",
        "speed": "flash",
        **fields,
    }


def needing_all_of(lists, options, name="Goal"):
    """A skill that needs one of `options(at)` for each of so many lists."""
    return skill(name, requires={"all": [{"any": options(at)} for at in range(lists)]})


def talents(count):
    return lambda at: [{"skill": f"t{at}x{option}"} for option in range(count)]


TALENTS = [skill(f"t{at}x{option}") for at in range(10) for option in range(5)]


@pytest.mark.parametrize(
    "options",
    [
        lambda at: [{"situation": f"Day {at}, hour {hour}"} for hour in range(10)],
        lambda _: [{"skill": key} for key in ("search", "perception", "survival", "tracking", "dodge")],
    ],
    ids=["situations", "knacks"],
)
def test_ten_lists_of_options_that_are_already_met_cost_nothing(pack, options):
    book = pack.load(skills=json.dumps([needing_all_of(10, options)]))
    assert [step.skill for step in routes.cheapest_route(book, book.skills["goal"]).steps] == ["goal"]


def test_ten_lists_of_two_new_skills_have_a_route(pack):
    book = pack.load(skills=json.dumps([*TALENTS, needing_all_of(10, talents(2))]))
    assert len(routes.cheapest_route(book, book.skills["goal"]).steps) == 11


def test_ten_lists_of_five_new_skills_are_refused(pack):
    (problem,) = pack.problems(skills=json.dumps([*TALENTS, needing_all_of(10, talents(5))]))
    assert "the requirements of Goal branch into more than the limit of 20,000 steps" in problem


def test_work_that_learns_no_skill_counts_too(pack, monkeypatch):
    monkeypatch.setattr(routes, "MOST_STEPS", 50)
    problems = pack.problems(skills=json.dumps([needing_all_of(60, lambda _: [{"situation": "Night"}] * 10)]))
    assert "more than the limit of 50 steps" in problems[0]


def test_many_skills_that_each_keep_to_the_limit_share_another(pack, monkeypatch):
    monkeypatch.setattr(routes, "MOST_STEPS_IN_ALL", 2_000)
    monkeypatch.setattr(routes, "STEPS_FOR_EACH_SKILL", 0)
    goals = [needing_all_of(4, talents(4), f"Goal {number}") for number in range(5)]
    problems = pack.problems(skills=json.dumps([*TALENTS, *goals]))
    assert "together branch into more than the limit of 2,000 steps" in problems[-1]
    assert not any("Goal 0" in problem for problem in problems)


def test_every_pair_of_a_patron_and_a_role_is_considered(pack, book):
    patrons, roles = ([{kind: key} for key in book.collection(f"{kind}s")] for kind in ("patron", "role"))

    def either(*pairs):
        return {"any": [{"all": list(pair)} for pair in pairs]}

    straight = either((patrons[0], roles[0]), (patrons[1], roles[1]))
    crossed = either((patrons[0], roles[1]), (patrons[1], roles[0]))
    skills = [
        skill("Open", requires={"all": [straight, {"any": patrons[1:]}, {"any": roles}]}),
        skill("Shut", requires={"all": [straight, crossed]}),
    ]
    assert learnable(pack.load(skills=json.dumps(skills))) & {"open", "shut"} == {"open"}


def test_a_flood_of_mistakes_stops_at_200(pack):
    text = " ".join(f"[[skills/nothing{number}]]" for number in range(5_000))
    problems = pack.problems(skills=json.dumps([skill("Goal", text=text), skill("Next", text=text)]))
    assert len(problems) == 201
    assert sum("checking stopped after 200 problems" in problem for problem in problems) == 1
