"""A skill's structured fields, put into words for its page."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from rollbook.games.death_shatter.model import Check, DeathShatter, Grant, Requirement, Skill
from rollbook.games.death_shatter.views.wording import adjustment_words, in_words, input_for
from rollbook.rules.content import formula
from rollbook.rules.views.descriptions import formula_words
from rollbook.rules.words import capital, counted
from rollbook_site.site.writer import Writer


def _lettered(book: DeathShatter, skill: Skill, text: int | str) -> str:
    """A formula in words, keeping X and Y, which have rows of their own."""
    node = formula.expand(
        formula.parse(text),
        {**book.game.numbers, **{key: each for key, each in skill.amounts.items() if len(key) > 1}},
    )
    return formula.describe(
        node, lambda name: name.upper() if name in skill.amounts else input_for(book, skill, name).name
    )


def goal_words(book: DeathShatter, skill: Skill, check: Check) -> str:
    """What a check is rolled against, such as `DC 14 − Stealth`."""
    bonus = "" if check.bonus is None else f" + {_lettered(book, skill, check.bonus)}"
    rolled = (book.pool(check.pool) if check.pool else skill).name + bonus
    if check.dice is not None:
        count = _lettered(book, skill, check.dice)
        rolled = f"{count} dice" if len(count) == 1 else f"Dice equal to {count}"
    if check.against:
        theirs = "the attack roll" if check.against == "attack" else f"their {book.pool(check.against).name}"
        return f"{rolled} against {theirs}"
    if check.measures:
        return rolled if check.name.lower() == check.measures.lower() else f"{rolled}, for {check.measures}"
    goal = "DC set by the GM" if check.gm_dc else "DC"
    if check.dc is not None:
        goal += f"{', plus' if check.gm_dc else ''} {in_words(book, skill, check.dc)}"
    return goal if rolled == skill.name else f"{rolled} against {goal}"


def short_stat_line(book: DeathShatter, skill: Skill) -> str:
    """Speed, cost and DC as plain text, for lists and link previews."""
    cost = ", ".join(
        f"{dice if isinstance(dice, int) else 'varying'} {book.pool(pool).name}"
        for pool, dice in skill.cost.items()
    )
    fixed = [
        goal_words(book, skill, check) for check in skill.checks if check.dc is not None and not check.gm_dc
    ]
    speed = " or ".join(skill.speed).capitalize()
    return " · ".join(filter(None, [speed, cost and f"costs {cost}", *fixed[:1]]))


class StatLine:
    def __init__(self, book: DeathShatter, skill: Skill, write: Writer) -> None:
        self.book, self.skill, self.write = book, skill, write

    def rows(self) -> Iterator[tuple[str, Markup | str]]:
        book, skill = self.book, self.skill
        speeds = Markup(" or ").join(self.term(speed) for speed in skill.speed)
        yield "Speed", speeds + (Markup(", as a {}").format(self.term("reaction")) if skill.reaction else "")
        if costs := list(self.costs()):
            yield "Cost", Markup("; ").join(costs)
        if skill.cost_on_failure is not None:
            yield (
                "If it fails",
                Markup("{} instead").format(Markup("; ").join(self.drains(skill.cost_on_failure))),
            )
        for check in skill.checks:
            yield "Roll", (f"{check.name}: " if check.name else "") + goal_words(book, skill, check)
        for name, amount in skill.amounts.items():
            if len(name) == 1:
                yield name.upper(), self.amount(amount)
        # The book's skills say this in their text.
        for effect in skill.effects if skill.homebrew or "effects" in skill.rewritten else ():
            yield "Effect", capital(adjustment_words(book, skill, effect))
        if limits := list(self.limits()):
            yield "Limit", capital("; ".join(limits))
        if skill.use_requires:
            yield "Only if", self.requirement(skill.use_requires)
        if needed := skill.requirement():
            yield "Requires", self.requirement(needed)
        if skill.grants:
            yield "Free Shards", Markup("; ").join(map(self.grant, skill.grants))
        for label, conditions in (("Can cause", skill.inflicts), ("Immune to", skill.immunities)):
            if conditions:
                yield (
                    label,
                    Markup(", ").join(
                        self.write.link(f"conditions/{key}", preview=True) for key in conditions
                    ),
                )

    def amount(self, amount: int | str) -> str:
        words = in_words(self.book, self.skill, amount)
        if amount == "self" or amount in self.book.skills or amount in self.book.attributes:
            return f"Your modifier (number of dice) in {'this skill' if amount == 'self' else words}"
        return capital(words)

    def term(self, term_id: str) -> Markup | str:
        if term_id not in self.book.terms:
            return term_id.capitalize()
        return self.write.link(f"terms/{term_id}", term_id.capitalize(), preview=True)

    def pool(self, pool_id: str) -> Markup:
        return self.write.link(self.book.pool_address(pool_id), preview=True)

    def drains(self, cost: Mapping[str, int | str]) -> Iterator[Markup]:
        for pool, dice in cost.items():
            if isinstance(dice, int):
                yield Markup("{} of {}").format(counted(dice, "die", "dice"), self.pool(pool))
            else:
                yield Markup("{} dice equal to {}").format(
                    self.pool(pool), in_words(self.book, self.skill, dice)
                )

    def costs(self) -> Iterator[Markup | str]:
        skill = self.skill
        yield from self.drains(skill.cost)
        if skill.damage_cost is not None:
            yield f"damage equal to {in_words(self.book, skill, skill.damage_cost)}"
        if skill.rolled_damage_cost:
            yield Markup("{} damage to you").format(self.write.roll_button(skill.rolled_damage_cost))
        if skill.other_cost:
            yield self.write.inline(skill.other_cost)

    def limits(self) -> Iterator[str]:
        for limit in self.skill.use_limits:
            uses, period = limit.uses, limit.per
            if uses is not None and period == "cooldown":
                yield f"turns to wait between uses: {in_words(self.book, self.skill, uses)}"
            elif uses == 1:
                yield f"once a {period}"
            elif isinstance(uses, str) and len(uses) == 1:
                yield f"{uses.upper()} times a {period}"
            elif uses is not None:
                yield f"uses a {period}: {in_words(self.book, self.skill, uses)}"

    def grant(self, grant: Grant) -> Markup:
        return Markup(" or ").join(map(self.pool, grant.one_of))

    def requirement(self, needed: Requirement, *, is_inside: bool = False) -> Markup:
        if needed.all or needed.any:
            parts = [self.requirement(part, is_inside=True) for part in needed.all or needed.any]
            last = Markup(" and " if needed.all else " or ")
            words = last.join([Markup(", ").join(parts[:-1]), parts[-1]] if len(parts) > 1 else parts)
            return Markup("either {}" if needed.any else "({})").format(words) if is_inside else words
        level = f" at Mastery {needed.mastery}" if needed.mastery else ""
        if needed.skill:
            return self.write.link(f"skills/{needed.skill}") + level
        if needed.any_skill_of:
            return Markup("any {} skill{}").format(
                self.write.link(f"attributes/{needed.any_skill_of}"), level
            )
        if needed.patron:
            return self.write.link(f"patrons/{needed.patron}")
        if needed.role:
            return Markup("the {} role").format(self.write.link(f"roles/{needed.role}"))
        if needed.when:
            return Markup("{}").format(formula_words(self.book, needed.when))
        return self.write.inline(needed.gear or needed.situation or "")
