"""What follows from a Q* character: dice, perks in force, and the values that `mechanics.yaml` reads."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from rollbook.games.qstar import model
from rollbook.games.qstar.model.effects import BLOCKED_ACTIONS, TURN_ORDER
from rollbook.games.qstar.rules.dice import Die, stacked, stacked_total
from rollbook.games.qstar.rules.problems import build_problems
from rollbook.games.qstar.rules.state import STEPS, Gear, QStarCharacter
from rollbook.games.qstar.rules.steps import Steps, level_at
from rollbook.rules.mechanics import Character, Feature, Modifier, Problem, Value
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.mechanics.sharing_stats import SharingStats

# A special skill has no entry, so its key is its name after this.
SPECIAL = "special:"

OWN_VALUES: Mapping[str, Callable[[QStarStats], int]] = {
    "level": lambda stats: stats.level,
    "wounds": lambda stats: stats.max_health - stats.health,
    "typed-health": lambda stats: stats.character.typed_health,
    "health-die": lambda stats: stats.character.health_die,
    "health-roll": lambda stats: stats.character.health_roll,
    "health-gains": lambda stats: sum(stats.character.health_gains),
    "knocked-out": lambda stats: stats.character.is_knocked_out,
    BLOCKED_ACTIONS: lambda stats: bool(stats.modifiers(BLOCKED_ACTIONS)),
    "enemies": lambda stats: stats.character.adjacent_enemies - stats["ignored-enemies"],
    "allies": lambda stats: stats.character.alert_allies,
    "armed": lambda stats: any(each.is_melee_weapon for each in stats.carried),
    "gear-bulk": lambda stats: sum(each.bulk * each.count for each in stats.carried),
    "light-items": lambda stats: sum(each.count for each in stats.carried if not each.bulk),
    "carried-loot": lambda stats: stats.character.carried_loot,
    "upkeep": lambda stats: sum(each.upkeep for each in stats.character.gear),
    "attribute-points": lambda stats: spending(stats, "attributes").left,
    "skill-points": lambda stats: spending(stats, "skills").left,
    "starting-skill-cost": lambda stats: stats.steps.starting_skill_cost(),
    "later-skill-cost": lambda stats: stats.character.skill_points_spent,
    "language-steps": lambda stats: stats.steps.bought(stats.book.game.language_skill, at_creation=True),
    "language-upgrades": lambda stats: sum(each.upgrades for each in stats.character.languages),
}
# What programs are given, besides the dice and the Acquisitions.
_PUBLIC_VALUES = (
    *("health", "max-health", "wounds", "pace", "parry", "perception", "capacity", "bulk"),
    *("action-points", "max-action-points", "level", "xp", "attribute-points", "skill-points"),
)


class QStarStats(SharingStats):
    character_type = QStarCharacter
    unread = ("weapons",)
    changing = ("is_knocked_out", "adjacent_enemies")
    steady = ("level", "steps", "free_perks", "perks", "held_features", "adjustments", "adjusted")
    book: model.QStar
    character: QStarCharacter

    def stays_steady(self, character: Character) -> bool:
        """Most changes, such as a wound, leave the dice and the features as they were."""
        return super().stays_steady(character) and character.resources.get(
            "xp"
        ) == self.character.resources.get("xp")

    def own_value(self, name: str) -> int | None:
        if name in OWN_VALUES:
            return self.remembered(name, lambda: Value(OWN_VALUES[name](self))).total
        if (pool_id := name.removeprefix("die.")) in self.book.pools:
            return self.remembered(pool_id, lambda: Value(self._sides(pool_id))).total
        return name.removeprefix("perks.") in self.perks if name.startswith("perks.") else None

    def values(self) -> Mapping[str, int]:
        book = self.book
        maxima = (f"max-{key}" for key, each in book.acquisitions.items() if each.maximum is not None)
        return {key: self[key] for key in (*book.pools, *_PUBLIC_VALUES, *book.acquisitions, *maxima)}

    def problems(self) -> Iterable[Problem]:
        return build_problems(self)

    def stacked(self, modifiers: Iterable[Modifier]) -> list[Modifier]:
        return stacked(modifiers)

    def extra_modifiers(self, stat_id: str, others: Sequence[Modifier]) -> Iterable[Modifier]:
        """Whatever raises or lowers an Acquisition does the same to its maximum."""
        key = stat_id.removeprefix("max-")
        return self.modifiers(key) if key in self.book.acquisitions else ()

    def features(self) -> Iterator[Feature]:
        for address, entry in self.held_features.items():
            if not self.is_dormant(entry):
                yield Feature(address, entry, entry.adjustments)
        yield from self.condition_features(lambda key: self.book.conditions[key].adjustments)

    def automatic_conditions(self) -> Mapping[str, int | str]:
        return self.book.automatic_conditions

    @cached_property
    def conditions(self) -> dict[str, model.Condition]:
        """Those that were applied, and then those that apply by themselves."""
        known = self.book.conditions
        keys = (*(effect.condition for effect in self.character.effects), *self.automatic_conditions())
        return {key: known[key] for key in keys if key in known and self.has_condition(key)}

    @cached_property
    def obstacle(self) -> str:
        """What the content calls the reason that the character cannot act, or "" if they can."""
        if self.is_down:
            return self.book.game.facts["dead" if self["dead"] else "down"]
        return next((each.source for each in self.modifiers(BLOCKED_ACTIONS)), "")

    @cached_property
    def level(self) -> int:
        return level_at(self.book, self["xp"])

    @property
    def rerolls_ties(self) -> bool:
        return self.setting("ties") == "re-roll"

    @property
    def carried(self) -> list[Gear]:
        return [each for each in self.character.gear if not each.is_stored]

    @property
    def carried_weapons(self) -> list[Gear]:
        return [each for each in self.carried if each.weapon and each.weapon.skill in self.book.weapon_skills]

    # Perks.

    @cached_property
    def free_perks(self) -> list[str]:
        race = self.book.races.get(self.character.picked("race"))
        return [*(race.perks if race else ()), *self.character.picked_ids("granted-perks")]

    @cached_property
    def perks(self) -> dict[str, model.Perk]:
        held = (*self.free_perks, *self.character.picked_ids("perks"))
        return {key: self.book.perks[key] for key in held if key in self.book.perks}

    @cached_property
    def active_perks(self) -> list[model.Perk]:
        return [perk for perk in self.perks.values() if not self.is_dormant(perk)]

    def qualifies_for(self, perk: model.Perk) -> bool:
        return unmet(self, perk.requirement) is None

    def is_dormant(self, feature: model.Feature) -> bool:
        """A perk that was paid for stops working while its requirement is not met."""
        is_bought = isinstance(feature, model.Perk) and feature.id in self.perks
        return (
            is_bought and feature.id not in self.free_perks and not self.qualifies_for(self.perks[feature.id])
        )

    @cached_property
    def held_features(self) -> dict[str, model.Feature]:
        """The race, traits, perks and flaws by address, with the dormant perks."""
        flaws = (key for key in self.character.picked_ids("flaws") if key in self.book.flaws)
        return {
            **self.steps.origins,
            **{f"perks/{key}": perk for key, perk in self.perks.items()},
            **{f"flaws/{key}": self.book.flaws[key] for key in flaws},
        }

    # Dice. `stats["melee"]` is the die's sides, or 0 for a skill that cannot be used.

    @cached_property
    def steps(self) -> Steps:
        return Steps(self.book, self.character)

    def current_step(self, pool_id: str) -> int:
        """With temporary modifiers. Only a skill can go off either end of the ladder."""
        step = self.steps.lasting(pool_id) + stacked_total(self.effect_modifiers(pool_id + STEPS))
        return max(0, min(step, self.book.top_step)) if pool_id in self.book.attributes else step

    def _sides(self, pool_id: str) -> int:
        step = self.current_step(pool_id)
        return 0 if step < 0 or self.steps.barred_by(pool_id) else self.book.sides(step)

    def rolled_sides(self, key: str) -> int:
        """The die of an attribute, a skill or a special skill. An unusable skill rolls the lowest die."""
        if key.startswith(SPECIAL):
            return self.book.sides(self.character.special_skills[key.removeprefix(SPECIAL)])
        return self[key] or self.book.sides(0)

    def roll_modifiers(self, key: str, *also: str) -> list[Modifier]:
        """All that may change a roll, before stacking and with the situational modifiers."""
        book, over = self.book, self.current_step(key) - self.book.top_step
        found = self.all_modifiers(*book.roll_targets(key), *also)
        if over > 0:
            bonus = over * book.number("overflow-bonus")
            found.append(Modifier(book.game.overflow_source, bonus, origin="steps"))
        return found

    def die(self, pool_id: str, *also: str) -> Die:
        """The die as it rolls with no situational modifier."""
        always = (each for each in self.roll_modifiers(pool_id, *also) if not each.ask)
        return Die(self[pool_id], stacked_total(always))

    @property
    def turn_order_die(self) -> Die:
        return self.die(self.book.game.turn_order_attribute, TURN_ORDER)

    @property
    def starting_health_die(self) -> Die:
        return Die(self.book.sides(self.steps.starting(self.book.game.health_attribute)))
