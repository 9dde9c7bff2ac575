"""What is illegal about a character. Unspent points are no problem."""

from collections.abc import Iterator, Mapping

from rollbook.games.qstar.character import budgets
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.state import QStarCharacter
from rollbook.games.qstar.model import Perk, QStar
from rollbook.games.qstar.wording import needs_words
from rollbook.rules.characters.character import Problem


def problems(book: QStar, character: QStarCharacter) -> list[Problem]:
    figures = Figures(book, character)
    unknown = [
        Problem(f"'{key}' is no longer in the rules. It is kept.") for key in unknown_ids(book, character)
    ]
    return [*_choices(figures), *_overspending(figures), *_dice(figures), *unknown]


def unknown_ids(book: QStar, character: QStarCharacter) -> list[str]:
    named: list[tuple[Mapping[str, object], list[str]]] = [
        (book.races, [character.race]),
        (book.traits, [*character.traits]),
        (book.perks, [*character.perks, *character.granted_perks]),
        (book.flaws, [*character.flaws]),
        (book.conditions, [*character.conditions]),
        (book.acquisitions, [*character.acquisitions]),
        (book.pools(), [*character.starting_steps, *character.bought_steps, *character.granted_steps]),
    ]
    return list(dict.fromkeys(key for known, keys in named for key in keys if key and key not in known))


def health_warning(figures: Figures) -> str:
    rolled, sides = (
        figures.character.health_die,
        figures.book.sides(figures.steps.starting(figures.book.game.health_attribute)),
    )
    if not rolled:
        return "Roll your Health."
    starts = f"{figures.health_attribute.name} starts at d{sides}"
    return "" if rolled == sides else f"Health was rolled on a d{rolled}, and {starts}. Roll it again."


def _choices(figures: Figures) -> Iterator[Problem]:
    book, character = figures.book, figures.character
    if not character.race:
        yield Problem("Choose a race.", "rules/making-a-character")
    if len(character.traits) > (most := book.number("most-traits")):
        yield Problem(
            f"You have {len(character.traits)} traits, and may have {most}.", "rules/traits-perks-and-flaws"
        )
    if warning := health_warning(figures):
        yield Problem(warning, "rules/health")
    for key, perk in figures.perks.items():
        if key in character.perks and key in figures.free_perks:
            yield Problem(f"You paid for {perk.name}, which you have for free.", f"perks/{key}")
        elif key not in figures.free_perks and not _has_ever_met(figures, perk):
            yield Problem(f"{perk.name} needs {needs_words(book, perk)}.", f"perks/{key}")
    if figures.bulk.total > figures.most_bulk:
        yield Problem(
            f"You carry {figures.bulk.total} Bulk, and can carry {figures.most_bulk}.", "rules/bulk"
        )


def _has_ever_met(figures: Figures, perk: Perk) -> bool:
    """A perk that falls dormant in play is legal. One that points never reached is not."""
    book, steps, granted = figures.book, figures.steps, figures.character.granted_steps
    best = {key: steps.lasting(key) - min(0, granted.get(key, 0)) for key in perk.needs}
    return figures.meets_needs(perk) or all(
        book.sides(best[key]) >= sides for key, sides in perk.needs.items()
    )


def _overspending(figures: Figures) -> Iterator[Problem]:
    spending = [
        min(budget(figures, at_creation=True), budget(figures), key=lambda each: each.left)
        for budget in (budgets.attribute_points, budgets.skill_points)
    ]
    for each in (*spending, budgets.language_upgrades(figures)):
        if each.left < 0:
            yield Problem(f"Too many {each.name}: {each.spent} spent of {each.total}.", each.link)
    for key, acquisition in figures.book.acquisitions.items():
        if (held := figures.character.held(key)) < 0:
            yield Problem(f"You are {-held} {acquisition.name} short.", f"acquisitions/{key}")


def _dice(figures: Figures) -> Iterator[Problem]:
    book, steps = figures.book, figures.steps
    for key, pool in book.pools().items():
        if not figures.character.starting_steps.get(key):
            continue
        if steps.starting(key) > book.top_step:
            yield Problem(
                f"You cannot raise {pool.name} above d{book.sides(book.top_step)} with points.",
                "rules/improving",
            )
        if barrier := steps.barred_by(key):
            yield Problem(
                f"{barrier} prevents you from using {pool.name}, so its points are wasted.", f"skills/{key}"
            )
