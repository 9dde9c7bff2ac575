"""A character's pools and modifiers as they stand now."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from rollbook.games.death_shatter.attempt import skill_formula
from rollbook.games.death_shatter.character.state import MOST_DICE, Creation, DeadRinger
from rollbook.games.death_shatter.model import Condition, DeathShatter
from rollbook.games.death_shatter.pool import Pool
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.content import formula
from rollbook.rules.adjustments import Modifier
from rollbook.rules.views.forms import Form
from rollbook.rules.names import SELF, slug

KARMA = "karma"
CITIZENS = "citizens"
EVERY_POOL = "every-pool"
CHOSEN_POOL = "chosen-pool"


def pool_names(book: DeathShatter) -> dict[str, str]:
    skills = {key: skill.name for key, skill in book.skills.items() if skill.kind != "tradition"}
    return {**{key: attribute.name for key, attribute in book.attributes.items()}, **skills}


def circles(book: DeathShatter) -> dict[str, str]:
    """Everyone with whom a character has a reputation."""
    return {
        **{key: each.name for key, each in {**book.patrons, **book.factions}.items()},
        CITIZENS: "Ordinary citizens",
    }


def adjustable_names(book: DeathShatter) -> dict[str, str]:
    return {
        **pool_names(book),
        **book.game.adjustable,
        **{f"free-{key}": f"{skill.name} is free" for key, skill in book.skills.items()},
        **{f"reputation-{key}": f"reputation with {name}" for key, name in circles(book).items()},
    }


def granted_by(skill: Skill, pick: str) -> list[str]:
    """The pools that unlocking a skill puts a free die in."""
    chosen = (grant.one_of[0] if len(grant.one_of) == 1 else pick for grant in skill.grants)
    return [pool for pool, grant in zip(chosen, skill.grants, strict=True) if pool in grant.one_of]


def picks_of(skill: Skill) -> tuple[str, ...]:
    return next((grant.one_of for grant in skill.grants if len(grant.one_of) > 1), ())


def starting_dice(book: DeathShatter, creation: Creation) -> Counter[str]:
    start = book.game.starting_dice
    dice = Counter({key: creation.attributes.get(key, start["attribute"]) for key in book.attributes})
    dice.update({key: start.get(skill.kind, 0) for key, skill in book.skills.items()})
    dice.update(creation.shards)
    unlocked = [key for key, skill in book.skills.items() if dice[key] and skill.grants]
    for key in unlocked:
        for pool in granted_by(book.skills[key], creation.choices.get(key, "")):
            if not dice[pool] and pool in book.skills:
                unlocked.append(pool)
            dice[pool] += 1
    return dice


class Standing:
    """Keeps a pool's base, drained, temporary and mastered dice apart."""

    def __init__(self, book: DeathShatter, character: DeadRinger) -> None:
        self.book, self.character = book, character
        dice = starting_dice(book, character.creation)
        dice.update(character.gained)
        self.base = Counter({key: max(0, min(MOST_DICE, count)) for key, count in dice.items()})

    def undrained(self, pool: str) -> int:
        """The dice that can pay a cost. Temporary ones never can."""
        return max(0, self.base[pool] - self.character.drained.get(pool, 0))

    def mastery(self, pool: str) -> int:
        levels = self.character.creation.mastery.get(pool, 0) + self.character.mastery.get(pool, 0)
        return min(levels, self.base[pool])

    def dice(self, pool: str, asked: Iterable[Modifier] = ()) -> int:
        temporary = self.amount(pool) + self.amount(EVERY_POOL) + sum(each.amount for each in asked)
        return max(0, min(MOST_DICE, self.undrained(pool) + temporary))

    def pool(self, key: str, *, dice: int | None = None, modifier: int = 0) -> Pool:
        """Ordinary dice drain first, so the mastered ones are the last to go."""
        dice = max(0, min(MOST_DICE, self.dice(key) if dice is None else dice))
        return Pool(dice, min(self.mastery(key), self.undrained(key), dice), modifier)

    @cached_property
    def current(self) -> dict[str, int]:
        altered = {*self._all_modifiers, *self.character.drained}
        return {
            pool: self.dice(pool) if pool in altered or EVERY_POOL in altered else self.base[pool]
            for pool in pool_names(self.book)
        }

    @cached_property
    def known_skills(self) -> list[Skill]:
        return [skill for skill in self.book.skills.values() if self.base[skill.id]]

    @cached_property
    def facts(self) -> set[str]:
        worn = self.character.worn
        armor = "unarmored" if worn is None else "heavy-armor" if worn.is_heavy else "light-armor"
        return {armor, f"resolve-from-{self.character.resolve_stat}"}

    def modifiers(self, value: str) -> list[Modifier]:
        return [each for each in self._all_modifiers.get(value, ()) if not each.ask]

    def amount(self, value: str) -> int:
        return sum(each.amount for each in self._all_modifiers.get(value, ()) if not each.ask)

    def asked(self, value: str, form: Form, *, start: bool = False) -> list[Modifier]:
        """The modifiers that only the player can vouch for, each as a switch in the form."""
        offered = [each for each in self._all_modifiers.get(value, ()) if each.ask]
        return [each for each in offered if form.switch(slug(f"{each.source} {value}"), each.ask, start)]

    def immunity_from(self, condition: str) -> Skill | None:
        running = {boost.skill for boost in self.character.boosts}
        guards = (skill for skill in self.known_skills if condition in skill.immunities)
        return next((skill for skill in guards if "passive" in skill.speed or skill.id in running), None)

    @cached_property
    def _all_modifiers(self) -> dict[str, list[Modifier]]:
        found: dict[str, list[Modifier]] = defaultdict(list)
        for boost in self.character.boosts:
            for change in boost.changes:
                for value in change.to if self.facts.issuperset(change.when) else ():
                    found[value].append(Modifier(boost.name, change.by, change.ask))

        # A passive effect reads pools with their boosts but with no other passive effect, so none can loop.
        def boosted(pool: str) -> int:
            changes = (*found.get(pool, ()), *found.get(EVERY_POOL, ()))
            return max(0, self.undrained(pool) + sum(each.amount for each in changes if not each.ask))

        passive: list[tuple[str, Modifier]] = []
        held = {boost.condition for boost in self.character.boosts}
        conditions = [condition for key, condition in self.book.conditions.items() if key in held]
        sources: list[Skill | Condition] = [*self.known_skills, *conditions]
        for source in sources:
            for effect in source.effects:
                if self.facts.issuperset(effect.when):
                    node = skill_formula(self.book, source, effect.by)
                    pools = {
                        name: boosted(source.id if name == SELF else name) for name in formula.names(node)
                    }
                    modifier = Modifier(source.name, formula.evaluate(node, pools), effect.ask)
                    passive.extend((value, modifier) for value in effect.to)
        for value, modifier in passive:
            found[value].append(modifier)
        return found
