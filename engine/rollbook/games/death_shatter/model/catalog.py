"""The catalog: weapons, armor, items and foes. They come from the starter kit or from packs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from rollbook.games.death_shatter.model.effects import Consequence
from rollbook.games.death_shatter.model.shorthands import general_consequences
from rollbook.rules.content import Adjustment, DiceCount, Entry, Model, PoolId, Refers
from rollbook.rules.content.foes import Health, ListedFoe, check_health

LARGEST_STAT = 9_999


def _check_points(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if not 0 <= (number or 0) <= LARGEST_STAT:
            raise ValueError(f"`{name}` runs from 0 to {LARGEST_STAT:,}, not {number:,}")


def _check_price(price: int | None) -> None:
    if (price or 0) < 0:
        raise ValueError("a `price` is 0 or more")


@dataclass(frozen=True, kw_only=True)
class Attack(Model):
    """Complexity sets the damage dice. Without `feet`, a melee attack has the usual reach."""

    name: str
    complexity: Annotated[str, Refers(("complexities",))]
    damage_type: Annotated[str, Refers(("physical_types",))]
    energy: Annotated[str, Refers(("energy_types",))] | None = None
    range: Literal["melee", "thrown", "fired"] = "melee"
    feet: int | None = None
    speed: Literal["focus", "flash"] = "focus"

    def __post_init__(self) -> None:
        _check_points(feet=self.feet)
        if self.range == "fired" and self.feet is None:
            raise ValueError("a fired weapon needs `feet`, its range")
        if self.range == "thrown" and self.feet is not None:
            raise ValueError("the thrower sets a thrown weapon's range, so it takes no `feet`")


@dataclass(frozen=True, kw_only=True)
class ListedWeapon(Attack, Entry):
    """`weight` is in pounds and `price` in credits."""

    weight: int = 0
    price: int | None = None

    def __post_init__(self) -> None:
        Entry.__post_init__(self)
        Attack.__post_init__(self)
        _check_points(weight=self.weight)
        _check_price(self.price)


@dataclass(frozen=True, kw_only=True)
class ListedArmor(Entry):
    """Armor that is `heavy` takes its `penalty` in feet off movement, and its check starts at `dc`."""

    value: int
    weight: int = 0
    heavy: bool = False
    penalty: int = 0
    dc: int = 0
    price: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_points(value=self.value, weight=self.weight, penalty=self.penalty, dc=self.dc)
        _check_price(self.price)
        if (self.penalty or self.dc) and not self.heavy:
            raise ValueError("only armor with `heavy: true` has a `penalty` or a `dc`")


@dataclass(frozen=True, kw_only=True)
class ListedItem(Entry):
    """Its `effects` apply while it is on the sheet, and `then` happens when it is used.

    Using it takes an action of its `speed`, and uses one up if it is `consumed`.
    """

    kind: Literal["inventory", "equipment", "body-mod"] = "inventory"
    weight: int = 0
    small: bool = False
    price: int | None = None
    effects: tuple[Adjustment, ...] = ()
    then: tuple[Consequence, ...] = ()
    speed: Literal["focus", "flash"] = "focus"
    consumed: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_points(weight=self.weight)
        _check_price(self.price)
        if any(each.target or each.ask or each.on or each.is_delayed for each in self.then):
            raise ValueError(
                "an item's `then` happens at once to whoever it is used on, "
                "so it takes no `target`, `ask`, `on`, `after` or `offered_by`"
            )

    @property
    def is_usable(self) -> bool:
        return bool(self.then or self.consumed)

    @cached_property
    def consequences(self) -> tuple[Consequence, ...]:
        return tuple(general_consequences(self.then))


ListedGear = ListedWeapon | ListedArmor | ListedItem


@dataclass(frozen=True, kw_only=True)
class Loadout(Model):
    """The gear that suits a patron's new Dead-Ringers. An id that is given twice means two of it."""

    weapons: tuple[Annotated[str, Refers(("weapons",))], ...] = ()
    armor: tuple[Annotated[str, Refers(("armor",))], ...] = ()
    items: tuple[Annotated[str, Refers(("items",))], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Foe(ListedFoe):
    """`dice` gives attributes and skills; the rest stand as a new character's. `attacks` need no weapon."""

    resolve: Health
    armor: int = 0
    dice: Mapping[PoolId, DiceCount] = field(default_factory=dict)
    attacks: tuple[Attack, ...] = ()
    weapons: tuple[Annotated[str, Refers(("weapons",))], ...] = ()
    vulnerable_to: tuple[Annotated[str, Refers(("physical_types", "energy_types"))], ...] = ()
    disposition: int = 0
    credits: int = 0
    # A boss stays beaten when the area resets.
    boss: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_health("resolve", self.resolve, LARGEST_STAT)
        _check_points(armor=self.armor)
