"""What a designer would want to know: skills that nobody can learn, and DCs out of a beginner's reach."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import combinations_with_replacement
from operator import and_, or_

from rollbook.games.death_shatter.model import Check, DeathShatter, Requirement, Skill
from rollbook.games.death_shatter.rules.routes import Route, can_master, cheapest_route, shards_to_spare
from rollbook.games.death_shatter.views.wording import input_for, requirement_words
from rollbook.rules.content import Finding, FindingKind, formula
from rollbook.rules.names import SELF
from rollbook.rules.words import counted, listing

# Every spread of spare dice is tried, over at most this many of the pools that a check reads.
MOST_POOLS_TRIED = 5


def findings(book: DeathShatter) -> Iterator[Finding]:
    known = learnable(book)
    for skill in book.skills.values():
        if skill.id not in known:
            cause = f"no character can learn {skill.name}: {_Learner(book, known).obstacle(skill)}"
            yield Finding("skills", skill.id, ("requires",), cause, "unlearnable")
        elif route := cheapest_route(book, skill):
            for at, check in enumerate(skill.checks):
                if found := _dc_finding(book, skill, check, route):
                    yield Finding("skills", skill.id, ("checks", at), *found)


def learnable(book: DeathShatter) -> set[str]:
    """With any number of Shards, and changing patron and role as often as it takes."""
    # It is kept on the book as a cached property would be, since each skill's page may ask.
    if "learnable" not in vars(book):
        vars(book)["learnable"] = _learnable(book)
    known: set[str] = vars(book)["learnable"]
    return known


def _learnable(book: DeathShatter) -> set[str]:
    known = {key for key, skill in book.skills.items() if book.game.starting_dice.get(skill.kind)}
    while True:
        learner = _Learner(book, known)
        new = {key for key, skill in book.skills.items() if key not in known and learner.can_learn(skill)}
        granted = {pool for key in known for grant in book.skills[key].grants for pool in grant.one_of}
        new |= (granted & book.skills.keys()) - known
        if not new:
            return known
        known = known | new


@dataclass(frozen=True)
class _Learner:
    """Someone who has every skill in `known`, at any Mastery that it can take."""

    book: DeathShatter
    known: set[str]

    def can_learn(self, skill: Skill) -> bool:
        needed = skill.requirement()
        if needed is None:
            return True
        leaves = list(needed.leaves())
        patrons, roles = list({leaf.patron for leaf in leaves}), list({leaf.role for leaf in leaves})
        # One bit stands for each pair of a patron and a role, so that one pass tries every pair.
        first_patron = (1 << len(roles)) - 1
        every_pair = (1 << len(roles) * len(patrons)) - 1
        first_role = every_pair // first_patron

        def pairs_meeting(part: Requirement) -> int:
            if part.all or part.any:
                return reduce(and_ if part.all else or_, map(pairs_meeting, part.all or part.any))
            if part.patron:
                return first_patron << len(roles) * patrons.index(part.patron)
            if part.role:
                return first_role << roles.index(part.role)
            return 0 if self._lack(part) else every_pair

        return bool(pairs_meeting(needed))

    def _lack(self, needed: Requirement) -> str:
        book, level = self.book, needed.mastery
        if needed.skill:
            skill = book.skills[needed.skill]
            if level and not can_master(skill, level):
                return f"it needs Mastery {level} in {skill.name}, which cannot reach it"
            return "" if skill.id in self.known else f"it needs {skill.name}, which nobody can learn"
        if needed.any_skill_of:
            fits = (
                book.skills[key] for key in self.known if book.skills[key].attribute == needed.any_skill_of
            )
            if not any(not level or can_master(skill, level) for skill in fits):
                wanted = requirement_words(book, needed).replace("any", "a", 1)
                return f"it needs {wanted}, and none is within reach"
        return ""

    def obstacle(self, skill: Skill) -> str:
        needed = skill.requirement()
        leaves = list(needed.leaves()) if needed else []
        patrons = dict.fromkeys(self.book.patrons[leaf.patron].name for leaf in leaves if leaf.patron)
        roles = dict.fromkeys(self.book.roles[leaf.role].name for leaf in leaves if leaf.role)
        clashes = [f"it needs {listing(names)} at once" for names in (patrons, roles) if len(names) > 1]
        return "; ".join([*filter(None, map(self._lack, leaves)), *clashes])


@dataclass(frozen=True)
class _Reach:
    """The highest total that some dice can roll, against the DC that they face."""

    highest: int
    dc: int

    @property
    def margin(self) -> int:
        return self.highest - self.dc

    def __str__(self) -> str:
        return f"DC {self.dc} against a highest roll of {self.highest}"


def _dc_finding(
    book: DeathShatter, skill: Skill, check: Check, route: Route
) -> tuple[str, FindingKind] | None:
    """Targets and inputs stand at their starting values, and no effect or Karma helps."""
    if check.dc is None or check.gm_dc:
        return None
    nodes = [book.formula_of(skill, text or 0) for text in (check.dc, check.bonus, check.dice)]
    rolled, least = check.pool or skill.id, book.game.starting_dice["attribute"]
    own = {name: skill.id if name == SELF else name for node in nodes for name in formula.names(node)}
    start = {**dict.fromkeys(book.attributes, least), **route.dice}
    asked = {name: input_for(book, skill, name).start for name, pool in own.items() if pool not in start}

    def reach(extra: Counter[str]) -> _Reach:
        values = {**{name: start[pool] + extra[pool] for name, pool in own.items() if pool in start}, **asked}
        dc, bonus, dice = (formula.evaluate(node, values) for node in nodes)
        dice = start[rolled] + extra[rolled] if check.dice is None else dice
        return _Reach(dice * book.number("die-sides") + bonus, dc)

    first, name = reach(Counter()), " · ".join(filter(None, [skill.name, check.name]))
    if first.margin >= 0:
        return None
    spare = shards_to_spare(book, route)
    if route.mastery or spare < 0:
        return f"{name}: {first}", "steep-dc"
    pools = [pool for pool in dict.fromkeys([rolled, *own.values()]) if start.get(pool)][:MOST_POOLS_TRIED]
    attributes = [pool for pool in pools if pool in book.attributes]
    free = book.number("spare-attribute-dice") if attributes else 0
    best = first
    for shards in range(spare + 1):
        # The free dice must go on attributes. Which of an attribute's dice were the free ones is no matter.
        spreads = map(Counter, combinations_with_replacement(pools, shards + free))
        legal = (spread for spread in spreads if sum(spread[pool] for pool in attributes) >= free)
        best = max([best, *map(reach, legal)], key=lambda each: each.margin)
        if best.margin >= 0:
            price = filter(
                None, [counted(shards, "more Shard") if shards else "", "attribute dice" if free else ""]
            )
            return f"{name}: {first}. A new character can get there with {listing(price)}", "steep-dc"
    return f"{name}: at best {best}", "unreachable-dc"
