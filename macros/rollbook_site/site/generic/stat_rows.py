"""A YAML game's mechanics as the rows of a stat line, a list of outcomes, and a list of numbers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup, escape

from rollbook.games.generic.model import GameConsequence, GameEntry, GameOutcome, GenericBook, Rating, Reroll
from rollbook.games.generic.model.book import CONDITIONS
from rollbook.games.generic.rules.uses import Usable
from rollbook.games.generic.views.descriptions import moment_name, rating_text, stat_name
from rollbook.games.generic.views.roll_forms import outcome_name
from rollbook.games.generic.views.words import Words
from rollbook.rules.content import Entry
from rollbook.rules.content.prose import plain
from rollbook.rules.words import capital, counted, joined, listing
from rollbook_site.site.catalog import health_words
from rollbook_site.site.writer import Writer

Row = tuple[str, Markup | str]


class OutcomeRow(NamedTuple):
    """`text` is the author's prose, and `effects` say what the sheet does."""

    name: str
    kind: str
    when: str
    text: str
    effects: str


def stat_rows(book: GenericBook, entry: Entry, write: Writer) -> list[Row]:
    if not isinstance(entry, GameEntry):
        return []
    rows = (*_using(book, entry, write), *_having(book, entry, write))
    return [(label, words) for label, words in rows if words]


def roll_words(book: GenericBook, usable: Usable) -> str:
    """For example "d20, at or under Strength"."""
    roll, words = usable.roll, Words(book, usable)
    if roll is None:
        return ""
    if roll.words:
        return plain(book, roll.words)
    goal = (
        ""
        if roll.goal is None
        else f"at or {'over' if roll.under is None else 'under'} {words.formula(roll.goal)}"
    )
    against = "" if roll.against is None else f"against {words.dice(roll.against)}"
    others = (f"If {words.predicate(each.when)}, roll {words.dice(each.dice)}" for each in roll.instead)
    return joined(joined(words.dice(roll.dice), goal, against, by=", "), *others, by=". ")


def reroll_words(words: Words, reroll: Reroll) -> str:
    which = "one die" if reroll.dice == "one" else "all the dice"
    kept = f", except any {listing(map(str, reroll.keeps), 'or')}" if reroll.keeps else ""
    times = {"1": "once", "2": "twice"}.get(count := words.formula(reroll.times), f"{count} times")
    only = "" if reroll.when == 1 else f"if {words.predicate(reroll.when)}"
    return joined(
        f"{which}{kept}", times, (reroll.cost and f"for {words.cost(reroll.cost)}") or "", only, by=", "
    )


def _links(book: GenericBook, write: Writer, keys: Iterable[str], last: str = "and") -> Markup:
    shown = [
        write.link(book.address(key), preview=True) if key in book.by_id else escape(stat_name(book, key))
        for key in keys
    ]
    return Markup(listing(shown, last) if shown else "")


def _effects(words: Words, consequences: Iterable[GameConsequence]) -> str:
    return " ".join(map(words.consequence, consequences))


def _using(book: GenericBook, entry: GameEntry, write: Writer) -> Iterator[Row]:
    usable = Usable.named(book, entry.id)
    words, stats = Words(book, usable), usable.stat_options()
    yield "Roll", (capital if usable.roll and usable.roll.words else str)(roll_words(book, usable))
    yield "Stat", _links(book, write, stats, "or") if stats[1:] else ""
    yield "Cost", capital(words.cost(usable.cost))
    yield (
        "Re-roll",
        capital(reroll_words(words, usable.roll.reroll)) if usable.roll and usable.roll.reroll else "",
    )
    yield "Usable if", capital(words.requirement(entry.use_requires)) if entry.use_requires else ""
    most = "" if entry.most_times is None else words.formula(entry.most_times)
    ever = most and ("Once only" if most == "1" else f"{most} times in all")
    yield "Limit", joined(*map(words.limit, entry.limits), ever, "Used up" * entry.consumed, by=". ")
    yield "Gives", Markup("One of the {}").format(write.link(entry.learns)) if entry.learns else ""
    yield (
        "Effect",
        _effects(words, (each for each in book.consequences_of(entry, usable.roll) if not each.on)),
    )


def _having(book: GenericBook, entry: GameEntry, write: Writer) -> Iterator[Row]:
    words = Words(book, Usable.named(book, entry.id))
    yield "Only if", capital(words.requirement(entry.requires)) if entry.requires else ""
    yield "Changes", capital("; ".join(map(words.adjustment, entry.adjusts)))
    yield "Comes with", _links(book, write, dict.fromkeys(each.rpartition("/")[2] for each in entry.grants))
    givers = (key for key, each in book.by_id.items() if book.address(entry.id) in each.grants)
    yield "Comes from", _links(book, write, givers, "or")
    if book.homes[entry.id] == CONDITIONS:
        ends = [
            *([f"after {counted(entry.turns, 'turn')}"] if entry.turns else []),
            *(f"at {moment_name(book, each)}" for each in entry.until),
        ]
        yield "Applies while", "" if entry.when is None else capital(words.predicate(entry.when))
        yield "Ends", capital(" or ".join(ends))
    if rating := book.ratings.get(entry.id):
        yield "At first", _rating_words(words, rating)
    for key, value in entry.values.items():
        if key not in book.game.stats or not book.game.stats[key].hidden:
            yield (
                stat_name(book, key),
                health_words(value, write)
                if isinstance(value, str)
                else rating_text(book.ratings.get(key), value),
            )


def _rating_words(words: Words, rating: Rating) -> str:
    if rating.array:
        return (
            f"Has one of {listing((rating_text(rating, each) for each in dict.fromkeys(rating.array)), 'or')}"
        )
    return (
        f"Starts at {rating_text(rating, rating.first)}"
        if rating.roll is None
        else f"Rolls {words.dice(rating.roll)}"
    )


def outcome_rows(book: GenericBook, usable: Usable) -> list[OutcomeRow]:
    """There are none for a plain success or failure about which nothing more is said."""
    roll, words, results = usable.roll, Words(book, usable), usable.entry.results if usable.entry else {}
    following = book.consequences_of(usable.entry, roll)

    def row(outcome: GameOutcome) -> OutcomeRow:
        when = listing(map(words.predicate, outcome.when)) if outcome.when else "otherwise"
        when = plain(book, outcome.words) or when
        return OutcomeRow(
            outcome_name(outcome),
            outcome.kind,
            capital(when) if roll and roll.outcomes else "",
            results.get(outcome.id) or results.get(outcome.kind) or outcome.text,
            _effects(
                words, (each for each in following if each.on and each.follows((outcome.id, outcome.kind)))
            ),
        )

    rows = [row(each) for each in (roll.all_outcomes if roll else ())]
    return rows if any(each.when or each.text or each.effects for each in rows) else []


def number_rows(book: GenericBook) -> list[tuple[str, str | None, str]]:
    """Each derived stat and resource: its name, its rule's address, and how it is worked out."""
    words, rows = Words(book), []
    for key, stat in book.game.stats.items():
        parts = [*([] if stat.roll is None else [f"{words.dice(stat.roll)}, rolled once"])]
        parts += [
            words.formula(part.by) for part in book.stats[key].parts[stat.roll is not None :] if not part.when
        ]
        rows += (
            []
            if stat.hidden or not parts
            else [(stat.name, stat.see, plain(book, stat.words) or capital(" + ".join(parts)) + ".")]
        )
    for resource in book.game.resources.values():
        starts_full = resource.maximum is not None and resource.start in ("full", resource.maximum)
        sentences = [
            "Starts full." if starts_full else f"Starts at {words.formula(resource.start)}.",
            "" if resource.maximum is None else f"Its maximum is {words.formula(resource.maximum)}.",
            *(f"It goes back to its start at {moment_name(book, each)}." for each in resource.resets_at),
            *(f"{words.amount(by)} at {moment_name(book, each)}." for each, by in resource.gains.items()),
            resource.when_full and f"When it is full: {_effects(words, resource.when_full)}",
            resource.when_empty and f"When it is empty: {_effects(words, resource.when_empty)}",
        ]
        rows.append(
            (
                resource.name,
                resource.see,
                " ".join(each for each in sentences if each and isinstance(each, str)),
            )
        )
    return rows
