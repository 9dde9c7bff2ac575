"""An entry's structured fields as the rows of its stat line."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from rollbook.games.skirmish import stats
from rollbook.games.skirmish.model import Condition, Profession, Skirmish, facts_of
from rollbook.games.skirmish.moves import Move
from rollbook.rules.content import Entry
from rollbook.rules.words import capital, listing, signed
from rollbook_site.site.writer import Writer

Row = tuple[str, Markup | str]


def stat_rows(book: Skirmish, entry: Entry, write: Writer) -> list[Row]:
    rows: Iterable[Row] = ()
    if isinstance(entry, Move):
        rows = _move_rows(book, entry, write)
    elif isinstance(entry, Condition):
        rows = [("Ends", capital(stats.ending_words(book, entry)))]
    elif isinstance(entry, Profession):
        bonuses = (
            Markup("{} {}").format(signed(by), write.link(f"skills/{key}", preview=True))
            for key, by in entry.bonuses.items()
        )
        rows = [("Bonus", Markup(", ").join(bonuses))]
    return [(label, words) for label, words in rows if words]


def _move_rows(book: Skirmish, move: Move, write: Writer) -> Iterator[Row]:
    def linked(keys: Iterable[str]) -> Markup:
        links = [write.link(f"conditions/{key}", preview=True) for key in keys]
        return Markup(listing(links, "or") if links else "")

    yield "Speed", stats.speed_words(move)
    yield "When", write.inline(capital(move.trigger.text)) if move.trigger else ""
    yield "Roll", ", or ".join(stats.check_words(book, check) for check in move.checks)
    yield "Range", stats.range_words(book, move)
    yield "Limit", stats.limit_words(move)
    yield "Damage", "" if (damage := book.damage_of(move)) is None else f"{damage} HP"
    yield "Heals", f"{book.number(move.heals.by)} HP" if move.heals else ""
    yield "Causes", linked((*move.inflicts, *move.gains))
    yield "Critical", linked(move.critical_inflicts)
    yield "Failure", linked(move.gains_on_failure)
    yield "Ends", linked(move.removes)
    facts = set().union(*(facts_of(move, check) for check in move.checks))
    helps = linked(key for key, each in book.conditions.items() if facts.intersection(each.advantage))
    hinders = linked(key for key, each in book.conditions.items() if facts.intersection(each.disadvantage))
    edges = [
        Markup("{} if {}").format(edge, causes)
        for edge, causes in (("Advantage", helps), ("Disadvantage", hinders))
        if causes
    ]
    yield "Dice", Markup(". ").join(edges)
