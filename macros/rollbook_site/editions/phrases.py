"""A whole record in words. The shared mechanics have phrases, and every other field is told by its label."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from rollbook.rules.content import Adjustment, Consequence, Lasting, Limit, Part, Requirement
from rollbook.rules.content.custom_fields import TableRow
from rollbook.rules.content.entry import Collection
from rollbook.rules.words import capital, joined, listing
from rollbook_site.content.shape import field_types
from rollbook_site.editions.wording import part_types, set_fields

if TYPE_CHECKING:
    from rollbook_site.editions.wording import Wording

# These read best whole, so a change to one is told as what it was and what it is.
TOLD_WHOLE = (Adjustment, Consequence, Lasting, Limit, Part, Requirement, TableRow)


class _Teller:
    """Remembers which fields a phrase has told, so that the rest can follow it and none is left out."""

    def __init__(self, wording: "Wording", record: Any) -> None:
        self.wording, self.record, self.untold = wording, record, list(set_fields(record))

    def __call__(self, name: str, pattern: str = "{}") -> str:
        """The field in the pattern, or "" if it is at its default."""
        if name not in self.untold:
            return ""
        self.untold.remove(name)
        return pattern.format(self.wording.field_words(self.record, name))

    def each(self, name: str, word: Callable[[str, str], str]) -> str:
        """A mapping's items, each made from the words of its key and of its value."""
        if not (self(name, "told") and getattr(self.record, name)):
            return ""
        keys, values = part_types(field_types(type(self.record))[name])
        items = getattr(self.record, name).items()
        return listing(
            word(self.wording.words(keys, key), self.wording.words(values, item)) for key, item in items
        )


def _signed(amount: str) -> str:
    return amount and (f"+({amount})" if " " in amount else amount if amount[0] == "−" else f"+{amount}")


def record_words(wording: "Wording", record: Any, told: Sequence[str] = ()) -> str:
    """`told` are the fields that the reader has been given already."""
    tell = _Teller(wording, record)
    tell.untold = [name for name in tell.untold if name not in told]
    phrase = _phrase(tell, record)
    if phrase:
        tell("id")
    rest = "; ".join(wording.labelled(record, name) for name in tell.untold)
    return (
        f"{phrase} ({rest})"
        if phrase and rest
        else phrase or rest or capital(getattr(record, "name", "")) or "nothing"
    )


def _phrase(tell: _Teller, record: Any) -> str:
    if isinstance(record, Adjustment):
        is_switch = getattr(tell.wording.book, "is_switch", lambda _: False)
        # A value that is only on or off is named without its amount.
        amount = tell("by", "") if record.by == 1 and all(map(is_switch, record.to)) else _signed(tell("by"))
        change = joined(amount, tell("to"), tell("times", "× {}"), by=" ")
        return joined(change, tell("when", "while {}"), tell("ask", "if “{}”"), by=" ")
    if isinstance(record, Part):
        return joined(tell("by"), tell("name"), tell("when", "while {}"), by=" ")
    if isinstance(record, Limit):
        if record.per == "cooldown":
            return tell("per", "") + tell("uses", "turns to wait between uses: {}")
        return tell("per", "uses a {}: ") + (tell("uses") or "any number")
    if isinstance(record, Lasting):
        what = joined(tell("condition"), tell("adjusts"), by=" and ") or "an effect"
        turns = {0: "for this turn", 1: "for 1 turn"}.get(record.turns, "for {} turns")  # type: ignore[arg-type]
        lasts = joined(tell("turns", turns), tell("until", "until the next {}"), by=", or ")
        return joined(what, lasts, by=", ")
    if isinstance(record, Consequence):
        return _consequence(tell)
    if isinstance(record, Requirement):
        return _requirement(tell, record)
    if isinstance(record, TableRow):
        return joined(tell("roll"), tell("text"), by=": ")
    if isinstance(record, Collection):
        tell("singular")
        if record.fields and tell("fields", "told"):
            about = f"Its entries give {listing(each.name for each in record.fields.values())}."
            return joined(joined(tell("name"), tell("summary"), by=": "), about, by=" ")
    return joined(tell("name"), tell("summary"), by=": ")


def _consequence(tell: _Teller) -> str:
    patterns = {
        "roll": "roll {} dice",
        "amount": "{}",
        "lasting": "{}",
        "ends": "ends {}",
        "heal": "heals {}",
        "harm": "deals {} damage",
        "damage": "deals {} damage",
        "condition": "becomes {}",
        "improve": "improves {}",
        "gain": "gains {}",
        "lose": "loses {}",
        "table": "rolls on {}",
        "say": "{}",
    }
    kinds = [
        *(tell(name, pattern) for name, pattern in patterns.items()),
        tell.each("change", lambda what, amount: f"{what} {_signed(amount)}"),
        tell.each("set", lambda what, amount: f"{what} becomes {amount}"),
    ]
    what = joined(tell("name"), *kinds, by=": ")
    return joined(
        tell("on", "on {}"), tell("only_if", "if {}"), tell("target", "to the target"), what, by=", "
    )


def _requirement(tell: _Teller, needed: Requirement) -> str:
    if parts := needed.parts():
        last = tell("all", "and") or tell("any", "or")
        words = [record_words(tell.wording, part) for part in parts]
        return listing(
            (f"({text})" if part.parts() else text for text, part in zip(words, parts, strict=True)), last
        )
    named = [tell(name) for name in ("when", "gear", "situation", "skill", "patron")]
    return joined(
        *named,
        tell("role", "the {} role"),
        tell("any_skill_of", "any {} skill"),
        tell("mastery", "at Mastery {}"),
        by=" ",
    )
