"""A game's rules as its YAML writes them: entries, formulas, predicates and declared mechanics."""

from rollbook.rules.codec import WITHOUT_PAGES
from rollbook.rules.content.declarations import Budget, Limit, Outcome, Part, Pick, Resource, Stat, Turns
from rollbook.rules.content.effects import Adjustment, Consequence, Lasting
from rollbook.rules.content.entry import (
    LONGEST_NAME,
    CustomEntry,
    Entry,
    Game,
    Input,
    Pack,
    PageWords,
    Ruling,
    SearchWords,
    Term,
    Topic,
    WorkedExample,
)
from rollbook.rules.content.fields import (
    AttributeId,
    ConditionId,
    Dice,
    DiceCost,
    DiceCount,
    Expression,
    Formula,
    Holds,
    Id,
    Link,
    Model,
    PoolId,
    Predicate,
    Prose,
    Refers,
    SkillId,
)
from rollbook.rules.content.predicates import Requirement, all_hold
from rollbook.rules.content.rulebook import Fault, Finding, FindingKind, Rulebook, find
