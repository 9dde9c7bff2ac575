"""An entry's structured fields, put into words for its page."""

from collections.abc import Iterator

from markupsafe import Markup

from rollbook.games.qstar.model import (
    Acquisition,
    Attribute,
    DieRequirement,
    Feature,
    Perk,
    QStar,
    Skill,
    Trait,
)
from rollbook.games.qstar.views.descriptions import effect_lines
from rollbook.rules.content import Entry, formula
from rollbook.rules.views.descriptions import requirement_words
from rollbook.rules.words import counted
from rollbook_site.site.qstar.catalog_rows import catalog_rows
from rollbook_site.site.writer import Writer

Row = tuple[str, Markup | str]


def touched(feature: Feature) -> set[str]:
    """The ids of the values that a feature changes or needs."""
    keys = {key for effect in feature.adjustments for key in effect.to}
    if isinstance(feature, Trait):
        keys |= {*feature.steps, *feature.bars}
    if isinstance(feature, Perk) and feature.requirement:
        for needed in feature.requirement.leaves():
            keys |= {name.removeprefix("die.") for name in formula.names(formula.parse(needed.predicate))}
    return keys


def stat_rows(book: QStar, entry: Entry, write: Writer) -> list[Row]:
    return [*_rows(book, entry, write), *catalog_rows(book, entry, write)]


def _rows(book: QStar, entry: Entry, write: Writer) -> Iterator[Row]:
    def in_words(text: int | str) -> str:
        return formula.describe(book.formula(text), lambda name: book.game.inputs[name].name)

    lowest = f"d{book.sides(0)}"
    if isinstance(entry, Attribute):
        price = counted(book.number("attribute-step-cost"), "Attribute Point")
        yield "Die", f"{lowest} until you raise it. Each step up costs {price}."
    if isinstance(entry, Skill):
        attribute = write.link(f"attributes/{entry.attribute}", preview=True)
        prices = Markup("{} Skill Point a step, or {} for a die larger than your {}")
        yield "Die", f"{lowest} until you raise it"
        yield "Cost", prices.format(book.number("step-cost"), book.number("dear-step-cost"), attribute)
        against = [see for key in entry.opposing_stats if (see := book.stats[key].see)]
        for other in book.skills.values():
            if entry.opposes == other.id or other.opposes == entry.id:
                against.append(f"skills/{other.id}")
        if against:
            yield "Against", Markup(" or ").join(write.link(each, preview=True) for each in against)
        if entry.heals is not None:
            yield "Heals", in_words(entry.heals)
    if isinstance(entry, Perk):
        for needed in entry.requirement.all if entry.requirement else ():
            if isinstance(needed, DieRequirement):
                pool = write.link(book.pool_address(needed.pool), preview=True)
                yield "Needs", Markup("{} d{}").format(pool, needed.sides)
            else:
                yield "Needs", requirement_words(book, needed, lambda _: "")
        yield "Cost", write.words(f"{book.number(entry.cost)} Influence", "")
    if isinstance(entry, Feature):
        yield from (("Effect", write.words(line, "")) for line in effect_lines(book, entry))
    if isinstance(entry, Acquisition):
        yield "Maximum", "None given" if entry.maximum is None else in_words(entry.maximum)
        is_ours = book.game.is_ours(entry, "start") and "start" not in entry.edited
        yield "Start", f"{book.number(entry.start, {'level': 1})}{', by our ruling' if is_ours else ''}"
