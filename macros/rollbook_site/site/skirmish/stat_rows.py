"""An entry's structured fields as the rows of its stat line."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from rollbook.games.skirmish.model import Condition, Foe, Move, Profession, Skirmish, facts_of
from rollbook.games.skirmish.views import descriptions
from rollbook.games.skirmish.views.descriptions import ending_words
from rollbook.rules.content import Entry
from rollbook.rules.words import capital, listing, signed
from rollbook_site.site.skirmish.catalog_rows import foe_rows
from rollbook_site.site.writer import Writer

Row = tuple[str, Markup | str]


def stat_rows(book: Skirmish, entry: Entry, write: Writer) -> list[Row]:
    rows: Iterable[Row] = ()
    if isinstance(entry, Move):
        rows = _move_rows(book, entry, write)
    elif isinstance(entry, Foe):
        rows = foe_rows(book, entry, write)
    elif isinstance(entry, Condition):
        rows = [("Ends", capital(ending_words(book, entry)))]
    elif isinstance(entry, Profession):
        bonuses = (
            Markup("{} {}").format(signed(by), write.link(f"skills/{key}", preview=True))
            for key, by in entry.bonuses.items()
        )
        rows = [("Bonus", Markup(", ").join(bonuses))]
    return [(label, words) for label, words in rows if words]


def _move_rows(book: Skirmish, move: Move, write: Writer) -> Iterator[Row]:
    def linked(keys: Iterable[str | None]) -> Markup:
        links = [write.link(f"conditions/{key}", preview=True) for key in keys if key]
        return Markup(listing(links, "or") if links else "")

    yield "Speed", descriptions.speed_words(move)
    yield "When", write.inline(capital(move.trigger.text)) if move.trigger else ""
    yield "Roll", ", or ".join(descriptions.check_words(book, check) for check in move.checks)
    yield "Range", descriptions.range_words(book, move)
    yield "Limit", descriptions.limit_words(book, move)
    yield "Damage", "" if (damage := book.damage_of(move)) is None else f"{damage} HP"
    yield "Heals", f"{book.number(move.heals.by)} HP" if move.heals else ""
    yield "Causes", linked(each.starts for each in move.effects_on("success"))
    yield "Critical", linked(each.starts for each in move.effects if "critical" in each.on)
    yield "Failure", linked(each.starts for each in move.effects if "failure" in each.on)
    yield "Ends", linked(each.ends for each in move.effects)
    facts = set().union(*(facts_of(move, check) for check in move.checks))
    helps = linked(key for key, each in book.conditions.items() if facts.intersection(each.advantage))
    hinders = linked(key for key, each in book.conditions.items() if facts.intersection(each.disadvantage))
    edges = [
        Markup("{} if {}").format(edge, causes)
        for edge, causes in (("Advantage", helps), ("Disadvantage", hinders))
        if causes
    ]
    yield "Dice", Markup(". ").join(edges)
