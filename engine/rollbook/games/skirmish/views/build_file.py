"""Build files: reading one, and making one up at random."""

from collections.abc import Mapping
from dataclasses import replace

from rollbook.dice.source import DiceSource
from rollbook.games.skirmish.rules import creation
from rollbook.games.skirmish.rules.state import MOST_POINTS, Fighter
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.mechanics import put
from rollbook.rules.mechanics.picks import pick_at_random
from rollbook.rules.views.build_files import BuildFile, whole_number


def new_fighter(profession: str, points: Mapping[str, int], dogs: int) -> Fighter:
    return Fighter(
        picks={"profession": (profession,)} if profession else {},
        points=put({}, "skills", {key: spent for key, spent in points.items() if spent}),
        resources=put({}, "dogs", dogs),
    )


def from_build(blank: SkirmishStats, build: BuildFile, _source: DiceSource) -> Fighter:
    book = blank.book
    points, common = build.table("skills", book.skills, "skill", whole_number(0, MOST_POINTS)), build.common()
    profession = build.pick("profession", book.professions, "profession")
    dogs = build.value("dogs", whole_number(0, book.resources["dogs"].largest), 0)
    return replace(new_fighter(profession, points, dogs), **common)


def random_build(blank: SkirmishStats, source: DiceSource) -> dict[str, object]:
    profession = pick_at_random(list(blank.book.professions.values()), source)
    points = creation.random_points(blank, profession, source)
    return {
        "name": pick_at_random(blank.book.game.random_names, source),
        "profession": profession.id,
        "skills": points,
    }
