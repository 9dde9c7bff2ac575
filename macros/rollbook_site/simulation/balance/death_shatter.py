"""What a Shard buys in Death:Shatter, where a boon may need other skills and Mastery first."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, partial

from rollbook.games.death_shatter.model import DeathShatter, Skill
from rollbook.games.death_shatter.rules.from_catalog import loadout_of, with_items
from rollbook.games.death_shatter.rules.routes import Route, cheapest_route, is_tier, open_at_creation
from rollbook.games.death_shatter.rules.state import DeadRinger
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.mechanics import Stats, added, put
from rollbook.rules.words import counted, joined, listing
from rollbook_site.simulation.balance.builds import Builds, Chart, Purchase

# One die seldom meets a DC, and what it does is lost in the noise.
_USUAL_DICE = 3
# A skill that drains another pool is tested on characters who can pay for this many uses.
_USES = 2
_NO_ROUTE = Route((), {}, {})


class DeathShatterBuilds(Builds):
    book: DeathShatter
    blank: DeadRingerStats

    @cached_property
    def _followers(self) -> dict[str, DeadRinger]:
        """For each patron whose loadout is on offer, someone who would be given it."""
        people = {
            key: self.blank.character.with_fields(picks={"patron": (key,)}) for key in self.book.patrons
        }
        return {key: each for key, each in people.items() if self.equips and loadout_of(self.book, each)}

    def equipped(self, stats: Stats, number: int) -> Stats:
        assert isinstance(stats, DeadRingerStats)
        if not (lenders := list(self._followers.values())):
            return stats
        follower = self._followers.get(stats.character.patron, lenders[number % len(lenders)])
        return stats.after(with_items(self.book, stats.character, loadout_of(self.book, follower)))

    def gear_in_words(self) -> str:
        if not self._followers:
            return "Everyone fights bare-handed and without armor."
        borrowers = [each.name for key, each in self.book.patrons.items() if key not in self._followers]
        return joined(
            "Everyone carries their patron's suggested loadout, so a patron's result includes that gear.",
            f"Followers of {listing(borrowers)} have none, and take the others' in turn."
            if borrowers
            else "",
            "Add --unequipped to compare patrons without gear.",
            by=" ",
        )

    def left_out(self) -> dict[str, str]:
        reasons = {each.address: self._why_left_out(each) for each in self.book.skills.values()}
        return {address: reason for address, reason in reasons.items() if reason}

    def _why_left_out(self, skill: Skill) -> str:
        if skill.kind == "tradition":
            return "A tradition takes no dice. Its boons are measured instead."
        if skill.draft:
            return "It is a draft, with its rules unwritten."
        return "" if cheapest_route(self.book, skill) else "No character can ever learn it."

    def purchases(self) -> Iterator[Purchase]:
        book, dice = self.book, self.points or _USUAL_DICE
        given = counted(dice, "die", "dice")
        boons = Chart(
            title="What a Shard in each boon buys",
            method=f"Everyone on a team of the boon's patron is given {given} in it, or one if that is all "
            "it takes. They fight a copy of their team that has bought none. Both teams are given its "
            f"prerequisites free, and enough dice in the pools that it drains to pay for {_USES} uses. "
            "A gain is therefore the boon's own, and leaves out the cost of reaching it.",
            unit="Shard",
        )
        others = Chart(
            title="For comparison: a Shard in an attribute, a knack or a talent",
            method=f"This is the same test, with {given} more for teams of any patron.",
            unit="Shard",
            is_comparison=True,
        )
        for skill in book.skills.values():
            if not self._why_left_out(skill):
                yield self._skill(skill, boons if skill.kind == "boon" else others, dice)
        for key in book.attributes:
            pair = partial(_pair, pool=key, dice=dice, needed={}, mastery={}, is_new=False)
            price = dice * book.number("die-shards")
            yield Purchase(address=f"attributes/{key}", chart=others, pair=pair, price=price)

    def _skill(self, skill: Skill, chart: Chart, dice: int) -> Purchase:
        book, route = self.book, cheapest_route(self.book, skill) or _NO_ROUTE
        bought, is_new = (
            1 if skill.one_die_is_enough else dice,
            skill.kind == "boon" or skill.one_die_is_enough,
        )
        first = book.number("tier-shards" if is_tier(book, skill) else "die-shards")
        patron = skill.patron or route.patron
        return Purchase(
            address=skill.address,
            chart=chart,
            pair=partial(
                _pair,
                pool=skill.id,
                dice=bought,
                needed=_dice_needed(skill, route),
                mastery=route.mastery,
                is_new=is_new,
            ),
            price=first + (bought - 1) * book.number("die-shards"),
            suits=lambda stats: patron in (None, stats.character.picked("patron")),
            note=self._prerequisites(skill, route),
        )

    def _prerequisites(self, skill: Skill, route: Route) -> str:
        steps = [step for step in route.steps if step.skill != skill.id]
        names = [
            self.book.skills[key].name
            + (f" with Mastery {route.mastery[key]}" if key in route.mastery else "")
            for key in dict.fromkeys(step.skill for step in steps)
        ]
        if not names:
            return ""
        price = counted(sum(step.shards for step in steps), "Shard")
        later = "" if open_at_creation(self.book, skill) else " It can be reached only in play."
        return f"It first needs {listing(names)}, for {price}.{later}"


def _dice_needed(skill: Skill, route: Route) -> dict[str, int]:
    """The fewest dice in each other pool that let a character have the skill, and pay for using it."""
    costs = {key: _USES * (cost if isinstance(cost, int) else 1) for key, cost in skill.cost.items()}
    needed = Counter(route.dice) | Counter(costs) | Counter(skill.useless_without)
    return {key: count for key, count in needed.items() if key != skill.id}


def _pair(
    stats: Stats, *, pool: str, dice: int, needed: Mapping[str, int], mastery: Mapping[str, int], is_new: bool
) -> tuple[DeadRinger, DeadRinger]:
    """With `is_new`, the dice that the character had bought in the pool are taken away first."""
    assert isinstance(stats, DeadRingerStats)
    character = stats.character
    if is_new:
        shards = put(character.points_in("shards"), pool, 0)
        character = character.with_fields(points=put(character.points, "shards", shards))
    gained = dict(Counter(needed) - stats.after(character).base)
    without = character.with_fields(gained=gained, mastery=dict(mastery))
    return without, without.with_fields(gained=added(gained, pool, dice))
