"""What using an entry may do in a YAML game, besides the consequences that every game has."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from rollbook.games.generic.model.dice_text import DiceText
from rollbook.rules.content import (
    ConditionId,
    Consequence,
    Formula,
    Id,
    Limit,
    Link,
    Prose,
    Requirement,
)


@dataclass(frozen=True, kw_only=True)
class GameConsequence(Consequence):
    """One thing that happens, such as `damage: d6`, `change: {stress: 1}` or `condition: shaken`.

    `on` limits it to some outcomes of the roll, and `only_if` to when a formula holds. With `target` it
    happens to the target. A sheet has no target, so there it is reported for the GM to apply.
    """

    KINDS: ClassVar[tuple[str, ...]] = (
        *Consequence.KINDS,
        *("damage", "heal", "condition", "ends", "improve", "gain", "lose", "table", "say"),
    )

    roll: DiceText | None = None
    damage: DiceText | None = None
    ignores_armor: bool = False
    heal: DiceText | None = None
    condition: ConditionId | None = None
    ends: ConditionId | None = None
    # By a stat's id, how much it changes for good. The id `stat` is the one that the player chose.
    improve: Mapping[Id, Formula] | None = None
    gain: Link | None = None
    lose: Link | None = None
    table: Link | None = None
    # Added to the roll on the `table`.
    plus: Formula = 0
    say: Prose | None = None
    words: Prose = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ask:
            raise ValueError("a consequence takes no `ask` here; give the roll an input, and use `only_if`")

    @property
    def started_condition(self) -> str:
        """The id of the condition that it starts, or "" if it starts none."""
        return self.condition or (self.lasting.condition if self.lasting else "") or ""

    def dice_texts(self) -> list[int | str]:
        return [each for each in (self.roll, self.damage, self.heal) if each is not None]

    def formulas(self) -> list[int | str]:
        amounts = (self.amount, self.plus, *(self.change or {}).values(), *(self.improve or {}).values())
        lasting = self.lasting.formulas() if self.lasting else ()
        return [*(each for each in amounts if each is not None), *lasting]


@dataclass(frozen=True, kw_only=True)
class GameLimit(Limit):
    """How often something may be used: `{per: day, uses: 2}`.

    `per` is `turn`, `fight`, `day`, `cooldown`, or the id of one of the game's `moments`.
    """

    per: Id  # type: ignore[assignment]

    def __post_init__(self) -> None:
        if self.per_target:
            raise ValueError("a limit takes no `per_target` here")


@dataclass(frozen=True, kw_only=True)
class GameRequirement(Requirement):
    """What a character needs: a formula such as `grit >= 2`, or `all` or `any` of several.

    `gear` and `situation` are words for the GM to judge.
    """

    SHORT_FOR: ClassVar[str] = "when"

    all: tuple["GameRequirement", ...] = ()
    any: tuple["GameRequirement", ...] = ()
    words: Prose = ""
