"""Checks that each formula reads only what the engine supplies there, and comes to a usable number."""

from collections.abc import Iterator

from rollbook.games.qstar import model
from rollbook.games.qstar.model import HIGHEST_DIFFICULTY, QStar, effects
from rollbook.games.qstar.rules.state import (
    HIGHEST_COST,
    MOST_DAMAGE,
    MOST_HEALTH,
    MOST_NEARBY,
    MOST_POINTS,
    MOST_STEPS,
)
from rollbook.games.qstar.rules.steps import HIGHEST_LEVEL
from rollbook.rules.content import Entry, Fault
from rollbook.rules.content.validation import Span, number_faults

_COUNT = Span(0, MOST_HEALTH)
_ANY = Span(-MOST_HEALTH, MOST_HEALTH)
_DIFFICULTY = Span(0, HIGHEST_DIFFICULTY)
_LEVEL = {"level": (1, HIGHEST_LEVEL)}
_EXTRAS = {"extras": (0, 10)}


def number_spans(book: QStar) -> dict[str, Span]:
    """The game's numbers that the engine reads."""
    lowest, highest = book.sides(0), book.sides(book.top_step)
    # A skill that cannot be used has 0 sides.
    dice = {**dict.fromkeys(book.skills, (0, highest)), **dict.fromkeys(book.attributes, (lowest, highest))}
    counts = (
        *("average-die", "overflow-bonus", "help-bonus", "help-penalty", "native-step", "base-health"),
        *("heavy-hit", "natural-healing", "natural-healing-wounds", "unarmed-penalty", "least-parry"),
        *("action-point-gain", "max-action-points", "usual-foe-health", "overload-pace", "loot-bulk"),
    )
    prices = ("attribute-step-cost", "step-cost", "dear-step-cost", "overload-factor", "light-items-per-bulk")
    return {
        **dict.fromkeys(counts, _COUNT),
        **dict.fromkeys(prices, Span(1, MOST_HEALTH)),
        **dict.fromkeys(("default-difficulty", "help-difficulty"), _DIFFICULTY),
        **dict.fromkeys(
            ("pace", "parry", "half-parry", "perception", "capacity"), Span(-MOST_HEALTH, MOST_HEALTH, dice)
        ),
        **dict.fromkeys(("attribute-points-by", "skill-points-by"), Span(0, MOST_POINTS, _LEVEL)),
        **dict.fromkeys(("usual-attack-cost", "usual-treatment-cost"), Span(0, HIGHEST_COST)),
        **dict.fromkeys(("most-traits", "spare-time-a-session"), Span(0, 99)),
        "xp-for-next": Span(1, 10**9, _LEVEL),
        "usual-xp-award": Span(0, MOST_POINTS),
        "usual-damage": Span(0, MOST_DAMAGE),
        "death-health": Span(-MOST_HEALTH, 0),
        "extras-for": Span(0, MOST_HEALTH, {"total": (0, HIGHEST_DIFFICULTY)}),
        "hit-wounds": Span(0, MOST_HEALTH, {"weapon": (0, MOST_DAMAGE), **_EXTRAS}),
        "crowd-penalty": Span(0, MOST_HEALTH, {"enemies": (0, MOST_NEARBY)}),
        "ally-bonus": Span(0, MOST_HEALTH, {"allies": (0, MOST_NEARBY)}),
    }


def range_faults(book: QStar) -> Iterator[Fault]:
    yield from number_faults(book, number_spans(book))
    for number, effect in enumerate(book.game.circumstances):
        yield from (
            Fault("game", "", ("circumstances", number), each) for each in _ANY.causes(book, effect.by)
        )
    for key, action in book.game.actions.items():
        causes = Span(0, HIGHEST_COST).causes(book, action.cost)
        yield from (Fault("game", "", ("actions", key), each) for each in causes)
    for collection, entry in book.entries():
        for name, text, span in _amounts(book, entry):
            yield from (Fault(collection, entry.id, (name,), cause) for cause in span.causes(book, text))


def _amounts(book: QStar, entry: Entry) -> Iterator[tuple[str, int | str | None, Span]]:
    if isinstance(entry, model.Skill):
        yield "heals", entry.heals, Span(0, MOST_HEALTH, _EXTRAS)
    if isinstance(entry, model.Acquisition):
        yield "start", entry.start, Span(0, MOST_POINTS, {"level": (1, 1)})
        yield "maximum", entry.maximum, Span(0, MOST_POINTS, _LEVEL)
    if isinstance(entry, model.Feature):
        yield from ((name, effect.by, _effect_span(book, effect)) for name, effect in entry.written_effects())
    if isinstance(entry, model.Trait):
        yield from (("steps", by, Span(-MOST_STEPS, MOST_STEPS)) for by in entry.steps.values())
    if isinstance(entry, model.Perk):
        yield "cost", entry.cost, _COUNT
        yield "action_points", entry.action_points, _COUNT
        yield from (("saves", by, Span(1, HIGHEST_COST)) for by in entry.saves.values())
        yield from (("limits", limit.uses, Span(1, MOST_HEALTH)) for limit in entry.limits)
        yield from (("gives", by, _ANY) for each in entry.gives for by in each.formulas())
    if isinstance(entry, model.Condition):
        yield from (("attackers", effect.by, _ANY) for effect in entry.attackers)


def _effect_span(book: QStar, effect: model.Effect) -> Span:
    if effect.to == (effects.DAMAGE_DIE,):
        names = (name for key in book.pools for name in (key, f"die.{key}"))
        return Span(2, MOST_HEALTH, dict.fromkeys(names, (book.game.dice[0], book.game.dice[-1])))
    if effects.DAMAGE_DIE in effect.to:
        return Span(2, MOST_HEALTH)
    return _COUNT if effects.DAMAGE_EACH_TURN in effect.to else _ANY
