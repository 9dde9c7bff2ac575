"""The cheapest way for a new character to reach a skill."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Literal

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter, Requirement, Skill
from rollbook.games.death_shatter.rules.pool import MAX_DICE

# A step is one try at learning a skill. Any other work, such as reading a requirement, is a tenth of one.
MOST_STEPS = 20_000
WORK_IN_A_STEP = 10
# All of a book's searches together may take this many steps, and a few more for each skill.
MOST_STEPS_IN_ALL = 100_000
STEPS_FOR_EACH_SKILL = 100


@dataclass(frozen=True, kw_only=True)
class Step:
    """`trainings` counts courses whose length depends on the attribute; `weeks` are fixed ones."""

    kind: Literal["learn", "die", "mastery"]
    skill: str
    shards: int
    level: int = 0
    weeks: int = 0
    trainings: int = 0
    free: tuple[str, ...] = ()


@dataclass(frozen=True)
class Route:
    steps: tuple[Step, ...]
    dice: Mapping[str, int]
    mastery: Mapping[str, int]
    # Skills that wait on Mastery, which a character cannot have at creation.
    in_play: frozenset[str] = frozenset()
    patron: str | None = None

    @property
    def shards(self) -> int:
        return sum(step.shards for step in self.steps)

    def weeks(self, book: DeathShatter, attribute_dice: int) -> int:
        course = book.number("training-weeks", {"attribute": attribute_dice})
        return sum(step.weeks + step.trainings * course for step in self.steps)


def is_tier(book: DeathShatter, skill: Skill) -> bool:
    """A tier is a talent or boon that requires another talent or boon."""
    return any(book.skills[needed].kind in ("talent", "boon") for needed in skill.prerequisites())


def can_master(skill: Skill, level: int) -> bool:
    return skill.kind != "tradition" and level <= MAX_DICE


@dataclass
class _Searches:
    """The routes found in one book so far, and the work that is left for finding more."""

    work_left: int
    routes: dict[str, Route | None] = field(default_factory=dict)


def cheapest_route(book: DeathShatter, skill: Skill) -> Route | None:
    """The route with the fewest Shards, then the fewest weeks; None if no one patron's follower gets there.

    Steps that need no Mastery are taken at creation, in no time.
    """
    # It is kept on the book as a cached property would be, since every page and check asks again.
    steps = MOST_STEPS_IN_ALL + STEPS_FOR_EACH_SKILL * len(book.skills)
    searches: _Searches = vars(book).setdefault("route_searches", _Searches(steps * WORK_IN_A_STEP))
    if skill.id not in searches.routes:
        searches.routes[skill.id] = _search(book, skill, searches)
    return searches.routes[skill.id]


def _search(book: DeathShatter, skill: Skill, searches: _Searches) -> Route | None:
    dice = {each.id: book.game.starting_dice.get(each.kind, 0) for each in book.skills.values()}
    lowest = book.game.starting_dice["attribute"]
    for patrons in ([skill.patron], list(book.patrons)):
        routes = (
            route
            for patron in patrons
            for route in _Planner(book, patron, skill, searches).learn(
                skill, Route((), dice, {}, patron=patron)
            )
        )
        if best := min(routes, key=lambda route: (route.shards, route.weeks(book, lowest)), default=None):
            return best
    return None


def open_at_creation(book: DeathShatter, skill: Skill) -> bool:
    route = cheapest_route(book, skill)
    return route is not None and not route.mastery and shards_to_spare(book, route) >= 0


def shards_to_spare(book: DeathShatter, route: Route) -> int:
    """What a new character has left after a route."""
    own = book.number("patron-shards") if route.patron else 0
    return book.number("starting-shards") + own - route.shards


@dataclass
class _Planner:
    """Searches for one patron's routes to `goal`. Every loop that can multiply them counts its work."""

    book: DeathShatter
    patron: str | None
    goal: Skill
    searches: _Searches
    work: int = 0

    def spend(self, work: int = 1) -> None:
        self.work += work
        self.searches.work_left -= work
        if self.work > MOST_STEPS * WORK_IN_A_STEP:
            raise RollbookError(
                f"the requirements of {self.goal.name} branch into more than "
                f"the limit of {MOST_STEPS:,} steps"
            )
        if self.searches.work_left < 0:
            raise RollbookError(
                f"the requirements of all the skills up to {self.goal.name} together branch into more than "
                f"the limit of {MOST_STEPS_IN_ALL:,} steps"
            )

    def learn(self, skill: Skill, route: Route) -> Iterator[Route]:
        self.spend(WORK_IN_A_STEP)
        if route.dice[skill.id]:
            yield route
            return
        for met in self.meet(skill.requirement(), route):
            if met.dice[skill.id]:
                yield met
            elif skill.kind == "tradition":
                yield from self.enter(skill, met)
            else:
                later = self.waits(skill, met)
                weeks = self.book.number("tier-weeks") if later and is_tier(self.book, skill) else 0
                price = self.book.number("tier-shards" if is_tier(self.book, skill) else "die-shards")
                yield from self.unlock(
                    skill, Step(kind="learn", skill=skill.id, shards=price, weeks=weeks), met, later
                )

    def waits(self, skill: Skill, route: Route) -> bool:
        needed = skill.requirement()
        has_played = bool(route.mastery or route.in_play)
        return needed is not None and has_played and self.needs_play(needed, route)

    def needs_play(self, needed: Requirement, route: Route) -> bool:
        self.spend()
        if needed.all:
            return any(self.needs_play(part, route) for part in needed.all)
        if needed.any:
            held = [part for part in needed.any if route in self.meet(part, route)]
            return all(self.needs_play(part, route) for part in held)
        return bool(needed.mastery) or needed.skill in route.in_play

    def enter(self, tradition: Skill, route: Route) -> Iterator[Route]:
        """A second tradition takes training, and Mastery in a first-tier boon of one already held."""
        step = Step(kind="learn", skill=tradition.id, shards=self.book.number("tradition-shards"))
        held = [
            each for each in self.book.skills.values() if each.kind == "tradition" and route.dice[each.id]
        ]
        if not held:
            yield from self.unlock(tradition, step, route, later=False)
        for first_tier in (boon for each in held for boon in first_tier_of(self.book, each)):
            for mastered in self.master(first_tier, self.book.number("tradition-mastery"), route):
                yield from self.unlock(tradition, replace(step, trainings=1), mastered, later=True)

    def unlock(self, skill: Skill, step: Step, route: Route, later: bool) -> Iterator[Route]:
        for free in product(*(grant.one_of for grant in skill.grants)):
            self.spend(1 + len(free))
            dice = dict(route.dice)
            for pool in (skill.id, *free):
                dice[pool] = dice.get(pool, 0) + 1
            new = {pool for pool in (skill.id, *free) if later and not route.dice.get(pool, 1)}
            yield replace(
                route, steps=(*route.steps, replace(step, free=free)), dice=dice, in_play=route.in_play | new
            )

    def master(self, skill: Skill, level: int, route: Route) -> Iterator[Route]:
        """Each level of Mastery converts a die, so the pool may have to grow first."""
        if level and not can_master(skill, level):
            return
        for known in self.learn(skill, route):
            steps, dice = list(known.steps), known.dice[skill.id]
            for each in range(known.mastery.get(skill.id, 0) + 1, level + 1):
                self.spend()
                if dice < each:
                    dice += 1
                    steps.append(Step(kind="die", skill=skill.id, shards=self.book.number("die-shards")))
                price = self.book.number("mastery-shards", {"level": each})
                steps.append(Step(kind="mastery", skill=skill.id, level=each, shards=price, trainings=1))
            if level <= known.mastery.get(skill.id, 0):
                yield known
                continue
            yield replace(
                known,
                steps=tuple(steps),
                dice={**known.dice, skill.id: dice},
                mastery={**known.mastery, skill.id: level},
            )

    def meet(self, needed: Requirement | None, route: Route) -> Iterator[Route]:
        self.spend()
        if needed is None:
            yield route
        elif needed.all:
            routes: Iterable[Route] = [route]
            for part in needed.all:
                # Every option that is met already leaves the very same route, which is followed only once.
                found = {id(after): after for before in routes for after in self.meet(part, before)}
                routes = list(found.values())
            yield from routes
        elif needed.any:
            for part in needed.any:
                yield from self.meet(part, route)
        elif needed.skill:
            yield from self.master(self.book.skills[needed.skill], needed.mastery, route)
        elif needed.any_skill_of:
            self.spend(len(self.book.skills) // 100)
            for skill in self.book.skills.values():
                if (
                    skill.attribute == needed.any_skill_of
                    and skill.kind != "tradition"
                    and route.dice[skill.id]
                ):
                    yield from self.master(skill, needed.mastery, route)
        elif needed.patron in (None, self.patron):
            yield route


def first_tier_of(book: DeathShatter, tradition: Skill) -> list[Skill]:
    """A tradition's first tier is either of its free picks."""
    granted = (book.skills.get(pool) for grant in tradition.grants for pool in grant.one_of)
    return [skill for skill in granted if skill and skill.tradition == tradition.id]
