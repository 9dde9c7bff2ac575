"""Every number that follows from a character, each with its sources."""

from collections.abc import Iterable
from functools import cached_property

from rollbook.games.qstar.character.state import QStarCharacter
from rollbook.games.qstar.character.steps import Steps
from rollbook.games.qstar.die import Die
from rollbook.games.qstar.levels import level_at
from rollbook.games.qstar.model import TURN_ORDER, Attribute, Condition, Feature, Perk, QStar
from rollbook.games.qstar.stacking import TypedModifier, modifier_of, stacked
from rollbook.rules.adjustments import Modifier, Value, summed
from rollbook.rules.words import counted, listing


class Figures:
    def __init__(self, book: QStar, character: QStarCharacter) -> None:
        self.book, self.character = book, character
        self.steps = Steps(book, character)

    @cached_property
    def level(self) -> int:
        return level_at(self.book, self.character.xp)

    @cached_property
    def free_perks(self) -> tuple[str, ...]:
        race = self.book.races.get(self.character.race)
        return (*(race.perks if race else ()), *self.character.granted_perks)

    @cached_property
    def perks(self) -> dict[str, Perk]:
        held = (*self.free_perks, *self.character.perks)
        return {key: self.book.perks[key] for key in held if key in self.book.perks}

    def meets_needs(self, perk: Perk) -> bool:
        return all(self.steps.sides(key) >= sides for key, sides in perk.needs.items())

    def is_dormant(self, perk: Perk) -> bool:
        return perk.id not in self.free_perks and not self.meets_needs(perk)

    @cached_property
    def own_features(self) -> dict[str, Feature]:
        """All that is in force but the automatic conditions, by address."""
        book, character = self.book, self.character
        return {
            **self.steps.origins,
            **{f"perks/{key}": perk for key, perk in self.perks.items() if not self.is_dormant(perk)},
            **{f"flaws/{key}": book.flaws[key] for key in character.flaws if key in book.flaws},
            **{
                f"conditions/{key}": book.conditions[key]
                for key in character.conditions
                if key in book.conditions
            },
        }

    @cached_property
    def features(self) -> dict[str, Feature]:
        automatic = [each for each in self.book.conditions.values() if each.automatic in self.facts]
        return {**self.own_features, **{f"conditions/{each.id}": each for each in automatic}}

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        return {each.id: each for each in self.features.values() if isinstance(each, Condition)}

    @cached_property
    def facts(self) -> set[str]:
        holds = {
            "under-half-health": self.health * 2 < self.max_health.total,
            "dying": self.health <= 0 and not self.is_dead,
        }
        return {fact for fact, is_true in holds.items() if is_true}

    def _bearing_on(self, *targets: str) -> dict[str, Feature]:
        # The facts follow from Health, so Health is worked out without them.
        return self.own_features if "max-health" in targets else self.features

    def modifiers(self, *targets: str) -> list[TypedModifier]:
        """Before stacking, and with those that the player must be asked about."""
        found = [
            modifier_of(effect, feature.name, self.book.number(effect.by), address)
            for address, feature in self._bearing_on(*targets).items()
            for effect in feature.effects
            if any(target in effect.to for target in targets)
            and (not effect.when or self.facts.issuperset(effect.when))
        ]
        return found + [
            TypedModifier(boost.origin, boost.amount, type=boost.type, origin=boost.origin)
            for boost in self.character.boosts
            if boost.to in targets and boost.amount
        ]

    def value(
        self, target: str, base: int, source: str, others: Iterable[Modifier] = (), floor: int = 0
    ) -> Value:
        modifiers = self.modifiers(target)
        value = summed(base, source, [*stacked(each for each in modifiers if not each.ask), *others])
        total, sources = value.total, list(value.sources)
        if total < floor:
            total = floor
            sources.append(f"Never under {floor}")
        for feature in self._bearing_on(target).values():
            if target in feature.halves:
                total //= 2
                sources.append(f"Halved: {feature.name}")
            if target in feature.zeroes:
                total = 0
                sources.append(f"Reduced to 0: {feature.name}")
        return Value(total, (*sources, *(f"{each}, if {each.ask.lower()}" for each in modifiers if each.ask)))

    def from_dice(
        self, target: str, others: Iterable[Modifier] = (), *, number: str = "", floor: int = 0
    ) -> Value:
        """A stat whose formula reads dice. That is the game's number of the same name, or else `number`."""
        book, number = self.book, number or target
        sides = {key: self.steps.sides(key) for key in book.pools_read_by(number)}
        dice = [f"{book.pool(key).name} d{each}" for key, each in sides.items()]
        return self.value(
            target, book.number(number, sides), f"from {listing(dice)}" if dice else "base", others, floor
        )

    def roll_modifiers(self, pool_id: str, *also: str) -> list[TypedModifier]:
        over = max(0, self.steps.current(pool_id) - self.book.top_step)
        beyond = TypedModifier(
            "for steps above the largest die", over * self.book.number("overflow-bonus"), origin="steps"
        )
        return [*self.modifiers(*self.book.roll_targets(pool_id), *also), *([beyond] if over else [])]

    def die(self, pool_id: str, *also: str) -> Die:
        """As it rolls when nothing is asked."""
        always = stacked(each for each in self.roll_modifiers(pool_id, *also) if not each.ask)
        return Die(self.steps.sides(pool_id), sum(each.amount for each in always))

    @property
    def turn_order_die(self) -> Die:
        return self.die(self.book.game.turn_order_attribute, TURN_ORDER)

    @property
    def health_attribute(self) -> Attribute:
        return self.book.attributes[self.book.game.health_attribute]

    @cached_property
    def max_health(self) -> Value:
        character = self.character
        if character.typed_health:
            return self.value("max-health", character.typed_health, "in the stat block", floor=1)
        rolls = [Modifier(f"rolled on d{character.health_die}", character.health_roll)]
        rolls += [
            Modifier(f"rolled when {self.health_attribute.name} rose", gain)
            for gain in character.health_gains
        ]
        return self.value("max-health", self.book.number("base-health"), "base", rolls, floor=1)

    @property
    def health(self) -> int:
        return self.max_health.total - self.character.wounds

    @property
    def is_dead(self) -> bool:
        return self.health <= self.book.number("death-health")

    @property
    def is_down(self) -> bool:
        return self.health <= 0 or self.character.is_knocked_out

    @property
    def is_armed(self) -> bool:
        return any(each.is_melee_weapon and not each.is_stored for each in self.character.gear)

    @property
    def state(self) -> str:
        """Why the character cannot act, if they cannot."""
        if self.is_dead:
            return "Dead"
        if self.is_down:
            return "Incapacitated"
        return next((each.name for each in self.conditions.values() if each.stops_actions), "")

    @cached_property
    def capacity(self) -> Value:
        return self.from_dice("capacity")

    @property
    def most_bulk(self) -> int:
        return self.capacity.total * self.book.number("overload-factor")

    @cached_property
    def bulk(self) -> Value:
        carried = [each for each in self.character.gear if not each.is_stored]
        light, loot = sum(each.count for each in carried if not each.bulk), self.character.carried_loot
        others = [
            Modifier(
                f"for {counted(light, 'light item')}", light // self.book.number("light-items-per-bulk")
            ),
            Modifier(f"for {loot} Loot", loot * self.book.number("loot-bulk")),
        ]
        return summed(sum(each.bulk * each.count for each in carried), "in gear", others)

    @cached_property
    def pace(self) -> Value:
        over = max(0, self.bulk.total - self.capacity.total)
        return self.from_dice(
            "pace", [Modifier("Bulk over capacity", -over * self.book.number("overload-pace"))]
        )

    @cached_property
    def parry(self) -> Value:
        book, character = self.book, self.character
        ignored = self.value("ignored-enemies", 0, "").total
        crowd = book.number("crowd-penalty", {"enemies": character.adjacent_enemies - ignored})
        others = [
            Modifier("for additional enemies", -crowd),
            Modifier("no melee weapon", 0 if self.is_armed else -book.number("unarmed-penalty")),
        ]
        number = "half-parry" if character.setting(book, "parry") == "half" else "parry"
        return self.from_dice("parry", others, number=number, floor=book.number("least-parry"))

    @cached_property
    def perception(self) -> Value:
        allies = self.book.number("ally-bonus", {"allies": self.character.alert_allies})
        return self.from_dice("perception", [Modifier("alert allies", allies)])

    @cached_property
    def max_action_points(self) -> Value:
        return self.value("max-action-points", self.book.number("max-action-points"), "at most")

    @cached_property
    def action_point_gain(self) -> Value:
        return self.value("action-point-gain", self.book.number("action-point-gain"), "each turn")

    def shifts(self, acquisition_id: str) -> list[Modifier]:
        """What moves an Acquisition's current value along with its maximum."""
        features = self.own_features.values()
        return [Modifier(each.name, each.acquisitions.get(acquisition_id, 0)) for each in features]

    def starting_amount(self, acquisition_id: str) -> int:
        start = self.book.number(self.book.acquisitions[acquisition_id].start, {"level": 1})
        return start + sum(shift.amount for shift in self.shifts(acquisition_id))

    @property
    def upkeep(self) -> int:
        return sum(each.upkeep for each in self.character.gear)

    def maximum(self, acquisition_id: str) -> Value | None:
        written = self.book.acquisitions[acquisition_id].maximum
        if written is None:
            return None
        upkeep = Modifier("gear upkeep", -self.upkeep if acquisition_id == "resources" else 0)
        base = self.book.number(written, {"level": self.level})
        return self.value(
            f"max-{acquisition_id}", base, f"at level {self.level}", [*self.shifts(acquisition_id), upkeep]
        )
