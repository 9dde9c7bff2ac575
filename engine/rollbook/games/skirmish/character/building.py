"""Making a character: build files, random builds, the builder's actions and what is wrong with the result."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rollbook.dice.source import DiceSource
from rollbook.games.skirmish.character.fighter import MOST_DOGS, MOST_POINTS, Fighter
from rollbook.games.skirmish.model import Skirmish
from rollbook.rules.characters.actions import Plan, at_once
from rollbook.rules.views.build_files import BuildFile, whole_number
from rollbook.rules.characters.character import Problem, put
from rollbook.rules.characters.kit import pick_at_random
from rollbook.rules.views.forms import Controls

POINTS_RULE = "rules/making-a-character#skill-points"
PROFESSION_RULE = "rules/making-a-character#profession"
# In a random build, a favoured skill is this many times as likely to get each point.
_FAVOUR = 4


def from_build(book: Skirmish, build: BuildFile, _source: DiceSource) -> Fighter:
    points = build.table("skills", book.skills, "skill", whole_number(0, MOST_POINTS))
    return Fighter(
        **build.common(),
        profession=build.pick("profession", book.professions, "profession"),
        skill_points={key: spent for key, spent in points.items() if spent},
        dogs=build.value("dogs", whole_number(0, MOST_DOGS), 0),
    )


def random_build(book: Skirmish, source: DiceSource) -> dict[str, Any]:
    profession = pick_at_random(list(book.professions.values()), source)
    weighted = [*book.skills, *profession.favours * (_FAVOUR - 1)]
    points, blank = Counter[str](), Fighter()
    for _ in range(budget(book, blank)):
        if with_room := [key for key in weighted if points[key] < cap(book, blank)]:
            points[pick_at_random(with_room, source)] += 1
    name = pick_at_random(book.game.random_names, source)
    return {"name": name, "profession": profession.id, "skills": dict(points)}


def budget(book: Skirmish, fighter: Fighter) -> int:
    return int(fighter.setting(book, "skill-points"))


def cap(book: Skirmish, fighter: Fighter) -> int:
    return int(fighter.setting(book, "skill-cap"))


def points_left(book: Skirmish, fighter: Fighter) -> int:
    return budget(book, fighter) - sum(fighter.skill_points.values())


def problems(book: Skirmish, fighter: Fighter) -> list[Problem]:
    return list(_problems(book, fighter))


def _problems(book: Skirmish, fighter: Fighter) -> Iterator[Problem]:
    if not fighter.profession:
        yield Problem("Choose a profession.", PROFESSION_RULE)
    elif fighter.profession not in book.professions:
        yield Problem(f"The profession '{fighter.profession}' is no longer in the rules.", PROFESSION_RULE)
    if fighter.max_hp or fighter.reach:
        yield Problem("Only an enemy may have its own HP or reach.", "rules/making-a-character")
    if points_left(book, fighter) < 0:
        spent = sum(fighter.skill_points.values())
        yield Problem(f"You have spent {spent} skill points of {budget(book, fighter)}.", POINTS_RULE)
    for key, points in fighter.skill_points.items():
        if key not in book.skills:
            yield Problem(f"The skill '{key}' is no longer in the rules.", POINTS_RULE)
        elif points > cap(book, fighter):
            name = book.skills[key].name
            yield Problem(f"{name} has {points} points, and the cap is {cap(book, fighter)}.", POINTS_RULE)


def choose_profession(book: Skirmish, fighter: Fighter, form: Controls) -> Plan[Fighter]:
    key = form.choice("profession", "Profession", book.professions)
    return at_once(
        replace(fighter, profession=key), f"Profession: {book.professions[key].name}", is_quiet=True
    )


def spend_points(book: Skirmish, fighter: Fighter, form: Controls) -> Plan[Fighter]:
    """Going over the budget or the cap is flagged among the problems, so that points can be moved freely."""
    key = form.choice("skill", "Skill", {**{key: key for key in fighter.skill_points}, **book.skills})
    points = form.stepper("points", "Points", fighter.skill_points.get(key, 0), 0, MOST_POINTS)
    after = replace(fighter, skill_points=put(fighter.skill_points, key, points))
    return at_once(after, f"{book.skills[key].name if key in book.skills else key}: {points}", is_quiet=True)


def keep_dogs(_book: Skirmish, fighter: Fighter, form: Controls) -> Plan[Fighter]:
    count = form.stepper("count", "Attack dogs", fighter.dogs, 0, MOST_DOGS)
    return at_once(replace(fighter, dogs=count), f"Attack dogs: {count}")
