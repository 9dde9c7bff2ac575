"""What one use of a skill costs, and whether the character may use it."""

from dataclasses import replace

from rollbook.dice import parse, roll_with
from rollbook.games.death_shatter.attempt import SetUp, skill_formula
from rollbook.games.death_shatter.character.learning import requirement_words
from rollbook.games.death_shatter.character.scene import Scene
from rollbook.games.death_shatter.character.standing import KARMA, Standing
from rollbook.games.death_shatter.character.state import Boost
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.content import formula
from rollbook.rules.characters.actions import unless
from rollbook.rules.characters.character import Problem, raised
from rollbook.rules.names import SELF
from rollbook.rules.words import counted, listing
from rollbook.rules.content.prose import plain
from rollbook.rules.request import RequestDice
from rollbook.rules.views.results import DiceRow, ShownDie


def uses_today(now: Standing, skill: Skill) -> int:
    return now.character.uses_today.get(skill.shares_uses_with or skill.id, 0)


def streak_of(now: Standing, skill: Skill) -> int:
    return max((boost.streak for boost in now.character.boosts if boost.skill == skill.id), default=0)


def read_at_start(now: Standing, skill: Skill) -> dict[str, int]:
    """What an earlier activation fixed, so that its own cost does not raise the DC of keeping it up."""
    held = (boost for boost in now.character.boosts if boost.skill == skill.id)
    return {pool: dice for boost in held for pool, dice in boost.read_at_start.items()}


class Charges:
    """Fixed as the skill is activated. A roll that only follows up or keeps up an earlier use is free."""

    def __init__(self, now: Standing, skill: Skill, set_up: SetUp, *, is_fresh: bool) -> None:
        self.now, self.skill, self.is_fresh = now, skill, is_fresh
        waivers = (
            [*now.modifiers(f"free-{skill.id}"), *now.asked(f"free-{skill.id}", set_up.controls)]
            if is_fresh
            else []
        )
        self.waived_by = waivers[0].source if waivers else ""
        self.is_due = is_fresh and not waivers and not (skill.pays_once_a_day and uses_today(now, skill))
        written = (skill.cost, skill.cost if skill.cost_on_failure is None else skill.cost_on_failure)
        self.cost, self.cost_on_failure = (
            {pool: set_up.work_out(dice) for pool, dice in cost.items() if self.is_due} for cost in written
        )
        self.damage = set_up.work_out(skill.damage_cost or 0) if self.is_due else 0
        self.limit = None if skill.daily_limit is None else set_up.work_out(skill.daily_limit)
        self.exceeded = {
            asked.name: most
            for key, asked in skill.inputs.items()
            if asked.at_most is not None
            and set_up.known.get(key, 0) > (most := set_up.work_out(asked.at_most))
        }

    def objections(self) -> list[Problem]:
        now, skill, link = self.now, self.skill, f"skills/{self.skill.id}"
        found = unless(now.base[skill.id] or now.dice(skill.id), f"You have not learned {skill.name}.", link)
        found += [Problem(f"The limit on {name} is {most}.", link) for name, most in self.exceeded.items()]
        if self.is_fresh:
            is_spent = self.limit is not None and uses_today(now, skill) >= self.limit
            found += unless(not is_spent, f"{skill.name} has no uses left today.", link)
            unmet = [now.book.game.facts[fact] for fact in skill.only_when if fact not in now.facts]
            found += [Problem(f"{skill.name} works only when {words}.", link) for words in unmet]
        return found

    def notes(self) -> list[str]:
        now, skill, book = self.now, self.skill, self.now.book
        if not self.is_fresh:
            return ["This costs nothing more."]
        price = [
            f"{dice} {book.pool(pool).name} (you have {now.undrained(pool)})"
            for pool, dice in self.cost.items()
        ]
        price += [
            f"{damage} Resolve"
            for damage in (self.damage, self.is_due and skill.rolled_damage_cost)
            if damage
        ]
        notes = [
            f"Costs {listing(price)}." if price else "",
            f"Free, thanks to {self.waived_by}." if self.waived_by else "",
            f"Also costs: {plain(book, skill.other_cost)}." if skill.other_cost else "",
            f"Only if: {requirement_words(now, skill.use_requires)}." if skill.use_requires else "",
            ""
            if self.limit is None
            else f"{counted(max(0, self.limit - uses_today(now, skill)), 'use')} left today.",
        ]
        return [note for note in notes if note]

    def warnings(self) -> list[str]:
        now, skill = self.now, self.skill
        price = f"{now.book.number('overdraft-bad-luck')} Bad Luck."
        warnings = [
            f"You have too little {now.book.pool(pool).name} to pay"
            f"{'' if pool in self.cost else ' for a failure'}, so you would gain {price}"
            for pool, dice in {**self.cost_on_failure, **self.cost}.items()
            if dice > now.undrained(pool)
        ]
        if (
            self.is_fresh
            and skill.turn_limit
            and now.character.uses_this_turn.get(skill.id, 0) >= skill.turn_limit
        ):
            warnings.append("You have already used this since you last tapped Next turn.")
        return warnings

    def pay_first(self, scene: Scene) -> None:
        """Karma comes off before the roll."""
        scene.pay({pool: dice for pool, dice in self.cost.items() if pool == KARMA})

    def pay_rest(self, scene: Scene, dice: RequestDice, rows: list[DiceRow], *, has_failed: bool) -> None:
        skill, character = self.skill, scene.character
        cost = self.cost_on_failure if has_failed else self.cost
        scene.pay({pool: count for pool, count in cost.items() if pool != KARMA})
        damage = self.damage
        if self.is_due and skill.rolled_damage_cost:
            rolled = roll_with(parse(skill.rolled_damage_cost), FollowUpDice(dice))
            rows.append(DiceRow(label="Cost", dice=tuple(ShownDie(face=face) for face in rolled.faces)))
            damage += rolled.total
        if damage:
            scene.lose_resolve(damage)
        if self.is_fresh and (self.limit is not None or skill.pays_once_a_day):
            scene.change(uses_today=raised(character.uses_today, skill.shares_uses_with or skill.id, 1))
        if self.is_fresh and skill.turn_limit:
            scene.change(uses_this_turn=raised(character.uses_this_turn, skill.id, 1))

    def let_go(self, scene: Scene) -> None:
        """Before a held skill is used: its last state goes, and so does any other held focus."""
        if self.skill.held:
            scene.end(lambda boost: boost.skill == self.skill.id, quietly=True)
            focuses = {key for key, each in scene.book.skills.items() if each.held and "focus" in each.speed}
            scene.end(lambda boost: self.skill.id in focuses and boost.skill in focuses)

    def hold(self, scene: Scene, *, has_failed: bool) -> None:
        skill = self.skill
        if not skill.held or (has_failed and skill.held == "until-failure"):
            return
        held = next(iter(scene.end(lambda boost: boost.skill == skill.id, quietly=True)), None)
        streak = 1 if self.is_fresh else streak_of(self.now, skill) + 1
        read = self._own_pools_read() if self.is_fresh else read_at_start(self.now, skill)
        scene.begin(
            replace(held or Boost(name=skill.name, skill=skill.id), streak=streak, read_at_start=read)
        )

    def _own_pools_read(self) -> dict[str, int]:
        now, skill = self.now, self.skill
        own = {**now.current, SELF: now.dice(skill.id)}
        written = [*skill.amounts, *(check.dc or 0 for check in skill.checks)]
        names = (name for text in written for name in formula.names(skill_formula(now.book, skill, text)))
        return {name: own[name] for name in names if name in own}


class FollowUpDice:
    """Lets dice notation draw a request's follow-up dice."""

    def __init__(self, dice: RequestDice) -> None:
        self._dice = dice

    def draw(self, sides: int) -> int:
        return self._dice.follow_up(sides)

    def draw_fate(self) -> int:
        return self.draw(3) - 2

    def finish(self) -> None:
        """The request finishes its own dice."""
