"""Reports a fault that a change causes in the game's earlier text at the line of that change, with a fix."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from rollbook.rules.content import Fault
from rollbook_site.content.game_record import NAMED_LISTS, item_id, item_name
from rollbook_site.content.layers import Layers, names_read
from rollbook_site.content.linker import mapping_at
from rollbook_site.content.problems import Problem
from rollbook_site.content.raw_records import Change, RawRecord
from rollbook_site.content.raw_values import get, values

_LONGEST_QUOTE = 300


class Broken(NamedTuple):
    """A fault, with the record that it is in."""

    fault: Fault
    record: RawRecord
    lines_down: int = 0
    # The change that is known to cause it, where putting that back mends it.
    change: Change | None = None

    def in_place(self) -> Problem:
        """The problem where the faulty value was written, or else where its entry was last replaced."""
        where, record = self.fault.where, self.record
        place = record.latest(where)
        # A picture is looked for in the folder of the file that names it.
        is_kept_apart = self.fault.collection == "game" or where[:1] == ("pictures",)
        if not is_kept_apart and place.layer < record.place.layer:
            place = record.place.at(*where)
        return place.problem(self.fault.cause, self.lines_down)


def flow(value: Any) -> str:
    """A value as YAML on one line, for a message."""
    text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**9)
    return " ".join(text.split())[1:-1]


def blamed(layers: Layers, faults: Sequence[Broken]) -> Iterator[Problem]:
    """Each fault at a line that the author of the changes can edit. The game alone must be sound."""
    # A number that is wrong as it is written upsets everything that reads it.
    if any(_is_number(each.fault) and _is_new(each) for each in faults):
        first = {each.fault.where: each for each in reversed(faults) if _is_number(each.fault)}
        faults = [each for each in faults if _is_new(each) and first.get(each.fault.where, each) is each]
    found = [(each, _culprit(layers, each) or each.change) for each in faults]
    # Every sentence that shows a broken number fails too, and mending the number mends them.
    broken_numbers = [change for each, change in found if _is_number(each.fault)]
    for each, change in found:
        fault, place = each.fault, each.record.latest(each.fault.where)
        if change and change in broken_numbers and not _is_number(fault) and "the formula " in fault.cause:
            continue
        if change and change.place.layer > place.layer and not _is_about(change, fault):
            yield change.place.problem(_explained(layers, change, each))
        elif change and change.kind == "removed" and change.collection != "game":
            yield Broken(_with(fault, f"{change.name} is removed at {change.place}"), *each[1:]).in_place()
        elif place.layer or each.record.place.layer:
            yield each.in_place()
        else:
            yield _unexplained(layers, each)


def _is_number(fault: Fault) -> bool:
    return fault.collection == "game" and fault.where[:1] == ("numbers",)


def _is_new(each: Broken) -> bool:
    return each.record.origin(each.fault.where).layer > 0


def _is_about(change: Change, fault: Fault) -> bool:
    return change.collection != "game" and change.address == f"{fault.collection}/{fault.entry_id}"


def _with(fault: Fault, remark: str) -> Fault:
    cause = fault.cause.partition("; the nearest")[0]
    return Fault(fault.collection, fault.entry_id, fault.where, f"{cause}; {remark}")


def _culprit(layers: Layers, each: Broken) -> Change | None:
    """The last change to something that the fault names, or to a number that the faulty value reads."""
    value = get(each.record.data, each.fault.where) if each.fault.where else ""
    cause = each.fault.cause.partition("; the nearest")[0]
    for text in (cause, _formulas_in(value)):
        named = set(names_read(text))
        named |= {name.partition("-")[2] for name in named}
        for change in reversed(layers.changes):
            is_gone = change.kind == "removed" or get(change.after, ("id",)) not in (None, change.key)
            if is_gone and change.key in named:
                return change
    numbers, read = mapping_at(layers.game.data, "numbers"), names_read(f"{cause} {_formulas_in(value)}")
    for name in read:
        read += [inner for inner in names_read(numbers.get(name, "")) if inner not in read]
    return next((change for change, _ in reversed(list(layers.number_changes())) if change.key in read), None)


def _formulas_in(value: Any) -> str:
    """Ids and formulas are in lower case, which tells them from most of the words around them."""
    return re.sub(r"[A-Z]\w*", "", str(value))


def _explained(layers: Layers, change: Change, each: Broken) -> str:
    fault, data = each.fault, each.record.data
    is_removal = change.kind == "removed" and change.collection != "game"
    doing = f"removing {change.name}" if is_removal else f"this change to '{change.key}'"
    cause = fault.cause.partition("; the nearest")[0]
    if not fault.where:
        return f"{doing} breaks {data.get('name', 'the game')}: {cause}"
    if fault.collection == "game" and fault.where[0] in NAMED_LISTS and fault.where[1:]:
        name, item = str(fault.where[0]), get(data, fault.where[:2])
        fix = f"change it with `- replaces: {item_id(item)}`, or write `- remove: {item_id(item)}`"
        what = f"the {NAMED_LISTS[name]} {item_name(item)}"
        return f"{doing} breaks {what}: {cause}. Under `{name}` in game.yaml, {fix}"
    if fault.collection == "game":
        depth = next((at for at, step in enumerate(fault.where) if isinstance(step, int)), len(fault.where))
        path = fault.where[: depth if get(data, fault.where[:depth]) is not None else depth - 1]
        now = flow(get(data, path))
        it_is = f", which is now `{now}`" if len(now) <= _LONGEST_QUOTE else ""
        return (
            f"{doing} breaks the game: {cause}. In game.yaml, give a new `{': '.join(map(str, path))}`{it_is}"
        )
    address, name = f"{fault.collection}/{fault.entry_id}", str(fault.where[0])
    fix = f"in {fault.collection}.yaml write `- replaces: {fault.entry_id}` with a new `{name}`"
    if len(now := flow(data.get(name))) <= _LONGEST_QUOTE:
        fix += f", which is now `{now}`"
    else:
        model = layers.records.models[fault.collection]
        for value in values(model, {name: data.get(name)}):
            if value.kind != "words" and re.search(rf"\b{re.escape(change.key)}\b", str(value.value)):
                edit = flow({"in": address, "field": value.field, "change": value.value, "to": "NEW VALUE"})
                fix = f"add `- {edit}` to edits.yaml"
                break
    breaks = f"{data.get('name')} ({address})"
    if is_removal:
        return f"{doing} breaks {breaks}, which has it in `{name}`. Remove that too, or {fix}"
    return f"{doing} breaks {breaks}: {cause}. Choose another, or {fix}"


def likeliest_cause(layers: Layers, each: Broken) -> Change:
    """A change to an entry that the faulty part names, or else the first of the usual suspects."""
    named = names_read(_formulas_in(get(each.record.data, each.fault.where)))
    changed = (change for change in reversed(layers.changes) if change.key in named)
    return _culprit(layers, each) or next(changed, _suspects(layers)[0])


def _suspects(layers: Layers) -> list[Change]:
    """The likeliest changes are those to the game's own record and its settings, and then removals."""
    return (
        [
            change
            for change in layers.changes
            if change.collection in ("game", "settings") and change.kind != "added"
        ]
        or [change for change in layers.changes if change.kind == "removed"]
        or layers.changes
    )


def _unexplained(layers: Layers, each: Broken) -> Problem:
    suspects = _suspects(layers)
    fault, first = each.fault, suspects[0]
    inside = ": ".join(step for step in fault.where if isinstance(step, str))
    what = "the game" if fault.collection == "game" else f"{fault.collection}/{fault.entry_id}"
    broken = f"breaks {what}{f' in `{inside}`' if inside else ''}: {fault.cause.removesuffix('.')}"
    if len(suspects) > 1:
        advice = "To find which, take them out one at a time"
        return first.place.problem(
            f"this or another of your {len(suspects)} changes like it {broken}. {advice}"
        )
    if first.kind == "removed" and first.collection != "game":
        return first.place.problem(f"removing {first.name} {broken}. Keep it, or add another in its place")
    return first.place.problem(f"this change {broken}")
