"""Marks on the model's fields. They tell the content loader what a string means, so that it can check it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal


@dataclass(frozen=True)
class Refers:
    """The string is the id of an entry in one of `collections`, or one of the words in `also`.

    A collection may also be one of the game's own tables, such as `energy_types`. With no collections it is
    any entry, written `id` or `collection/id`, with `#section` if wanted.
    """

    collections: tuple[str, ...] = ()
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Holds:
    """The string is an `id`, a `formula`, a `predicate`, `dice`, a `figure`, an `emblem` or `prose`.

    A formula that `counts` dice may be written as a book prints it: `2d6` for a `pool`, `–1d6` for a `cost`.
    """

    kind: str
    counts: Literal["pool", "cost"] | None = None


Id = Annotated[str, Holds("id")]
Formula = Annotated[int | str, Holds("formula")]
# A formula that may read any of a character's values. The game's validation checks those names.
Expression = Annotated[int | str, Holds("expression")]
# An expression that holds when it is not 0, such as `unarmored` or `health * 2 < max-health`.
Predicate = Annotated[int | str, Holds("predicate")]
DiceCount = Annotated[int | str, Holds("formula", counts="pool")]
DiceCost = Annotated[int | str, Holds("formula", counts="cost")]
Dice = Annotated[str, Holds("dice")]
Prose = Annotated[str, Holds("prose")]
Link = Annotated[str, Refers()]
SkillId = Annotated[str, Refers(("skills",))]
AttributeId = Annotated[str, Refers(("attributes",))]
ConditionId = Annotated[str, Refers(("conditions",))]
PoolId = Annotated[str, Refers(("attributes", "skills"))]


class Model:
    """The base of every dataclass that is written as YAML."""

    # The field that a bare value stands for, where YAML may give one in place of the whole record.
    SHORT_FOR: ClassVar[str] = ""

    # Read by pydantic at build time; a plain dict keeps pydantic out of the engine.
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}
