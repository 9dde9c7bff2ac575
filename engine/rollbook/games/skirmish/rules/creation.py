"""Making a character: what is wrong with a build, and how a random or an unfinished one spends its points."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollbook.dice.source import DiceSource
from rollbook.games.skirmish.model import Profession
from rollbook.rules.mechanics import Problem, Stats, picks, problem_unless
from rollbook.rules.play.finishing import spend_budget

if TYPE_CHECKING:
    from rollbook.games.skirmish.rules.update import SkirmishUpdate

# In a random build, a favoured skill is this many times as likely to get each point.
_FAVOUR = 4


def build_problems(stats: Stats) -> Iterator[Problem]:
    """Going over the budget or the cap is a problem, and not refused, so that points can be moved freely."""
    game, character, lost = stats.book.game, stats.character, picks.lost_ids(stats)
    yield from picks.pick_problems(stats)
    if (profession := character.picked("profession")) in lost:
        yield Problem("no-longer-in-rules", profession, {"see": game.picks["profession"].see})
    yield from problem_unless(not (stats["own.max-hp"] or stats["own.reach"]), "foe-only")
    yield from picks.budget_problems(stats, "skills")
    for key in filter(lost.__contains__, character.points_in("skills")):
        yield Problem("no-longer-in-rules", key, {"see": game.budgets["skills"].see})


def skill_cap(stats: Stats) -> int:
    return stats.number(stats.book.game.budgets["skills"].cap or 0)


def random_points(stats: Stats, profession: Profession, source: DiceSource) -> dict[str, int]:
    weighted = [*stats.book.collection("skills"), *profession.favours * (_FAVOUR - 1)]
    points, cap = Counter[str](), skill_cap(stats)
    for _ in range(picks.spending(stats, "skills").total):
        if with_room := [key for key in weighted if points[key] < cap]:
            points[picks.pick_at_random(with_room, source)] += 1
    return dict(points)


def finish(update: "SkirmishUpdate") -> None:
    """Our advice for the choices that are left: most points go to the skills that suit the profession."""
    book = update.book
    if update.character.profession not in book.professions:
        update.set_pick("profession", next(iter(book.professions)))
    favored = book.professions[update.character.profession].favours

    def by_need(tried: "SkirmishUpdate") -> list[str]:
        points = tried.character.skill_points
        return sorted(
            book.skills, key=lambda key: (points.get(key, 0) + 1) / (_FAVOUR if key in favored else 1)
        )

    spend_budget(update, "skills", by_need)
