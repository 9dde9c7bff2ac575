"""Loads the collections that a designer declares, whose entries have fields of their own."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from rollbook import RollbookError
from rollbook.dice import odds
from rollbook.dice import parse as parse_dice
from rollbook.rules.codec import LARGEST_NUMBER
from rollbook.rules.content import Rulebook
from rollbook.rules.content.custom_fields import OPEN_END, CustomField, RandomTable
from rollbook.rules.content.prose import NAMED_PAGES
from rollbook.rules.names import nearest, slug
from rollbook.rules.views.custom_fields import range_text
from rollbook_site.content.linker import Catalogue, mapping_at, meant
from rollbook_site.content.shape import comma_cause, field_types, validate
from rollbook_site.content.spelling import normalized
from rollbook_site.content.yaml_file import Where

MOST_COLLECTIONS = 40
MOST_FIELDS = 30
LONGEST_VALUE = 200
# A collection's id is its address within the game, and the name of its files.
_TAKEN = (
    "game",
    "custom",
    "index",
    "roll",
    "build",
    "sheet",
    "gm",
    "homebrew",
    "changes",
    "edits",
    "foe-ratings",
    "pictures",
)

Causes = list[tuple[Where, str]]


def custom_model(book_type: type[Rulebook]) -> type:
    """The type of the entries in this game's declared collections."""
    model: type = get_args(get_args(field_types(book_type)["custom"])[1])[1]
    return model


def custom_names(game: Any, built_in: Mapping[str, type]) -> list[str]:
    """The ids under the raw game's `collections` that the game's code does not already have."""
    declared = mapping_at(game, "collections")
    return [name for name in declared if name not in (*built_in, *_TAKEN, *NAMED_PAGES)][:MOST_COLLECTIONS]


def declaration_causes(game: Any, models: Mapping[str, type]) -> Iterator[tuple[Where, str]]:
    """What is wrong with the raw game's `collections`, beyond their shape."""
    for name in mapping_at(game, "collections"):
        where, fields = ("collections", name), mapping_at(game, "collections", name, "fields")
        if name in (*_TAKEN, *NAMED_PAGES):
            yield where, f"the site uses the address '{name}' itself; choose another id"
        elif name not in models:
            yield where, f"a game may declare {MOST_COLLECTIONS} collections of its own"
        elif fields and "fields" not in field_types(models[name]):
            yield (*where, "fields"), f"the {name} have fixed fields; declare a collection of your own"
        elif len(fields) > MOST_FIELDS:
            yield (*where, "fields"), f"a collection may have {MOST_FIELDS} fields"
        else:
            for key, each in fields.items():
                if key.replace("-", "_") in field_types(models[name]):
                    yield (*where, "fields", key), f"every entry already has `{key}`; choose another id"
                if (of := mapping_at(each).get("of")) and of not in models:
                    yield (*where, "fields", key, "of"), f"there is no collection '{of}'{nearest(of, models)}"


def with_fields_gathered(
    model: type, declared: Mapping[str, Any], data: Any, catalogue: Catalogue
) -> tuple[Any, Causes]:
    """Moves an entry's declared fields into `fields`, each in its plain form."""
    if not isinstance(data, dict) or "fields" not in field_types(model):
        return data, []
    own, rest = [name for name in field_types(model) if name != "fields"], {}
    values: dict[str, Any] = {}
    causes: Causes = []
    for key, value in data.items():
        if key in own:
            rest[key] = value
        elif value is None and slug(key) not in declared and (" " in key or key[-1:] in ".!?"):
            causes.append(((key,), comma_cause(key)))
        elif slug(key) not in declared:
            advice = "; to add a field, declare it under the collection's `fields`"
            causes.append(((key,), f"there is no field '{key}'{nearest(key, [*declared, *own])}{advice}"))
        elif value is not None and (field := validate(CustomField, declared[slug(key)])[0]):
            try:
                values[slug(key)] = _value(field, value, catalogue)
            except RollbookError as error:
                causes.append(((key,), f"'{key}' {error.message}"))
    if "table" in rest and (table := validate(RandomTable, rest["table"])[0]):
        causes += _table_causes(table)
    given = {slug(key) for key, value in data.items() if value is not None}
    causes += [
        ((), f"the field '{key}' is missing")
        for key, each in declared.items()
        if mapping_at(each).get("required") is True and key not in given
    ]
    return {**rest, "fields": {key: values[key] for key in declared if key in values}}, causes


def _table_causes(table: RandomTable) -> Iterator[tuple[Where, str]]:
    """Every total that the dice can give must have one row, and every row must be possible."""
    try:
        rolled = odds(table.notation)
    except RollbookError as error:
        yield ("table", "dice"), f"a table cannot use these dice: {error.message}"
        return
    ranges = table.ranges()
    ends = ((-OPEN_END, rolled.minimum), (OPEN_END, rolled.maximum))
    totals = [*rolled.weights, *(far for far, end in ends if end is None)]
    for number, (low, high) in enumerate(ranges):
        if any(low <= other_high and other_low <= high for other_low, other_high in ranges[:number]):
            yield ("table", "rows", number), f"{range_text(low, high)} overlaps an earlier row; change one"
        elif not any(low <= total <= high for total in totals):
            fix = "change the `dice`, or give the row a `roll`"
            yield ("table", "rows", number), f"{table.notation} never gives {range_text(low, high)}; {fix}"
    if missing := [total for total in totals if not any(low <= total <= high for low, high in ranges)]:
        is_endless = OPEN_END in missing
        gap = "its highest totals; end with a row such as 10+" if is_endless else missing[0]
        yield (
            ("table",),
            f"no row of this table covers {gap}" + (f", which {table.notation} can give" * (not is_endless)),
        )


def _value(field: CustomField, value: Any, catalogue: Catalogue) -> Any:
    if field.kind == "tags":
        return list(dict.fromkeys(_option(field, each) for each in normalized(tuple[str, ...], value)))
    if isinstance(value, list | dict):
        raise RollbookError("takes one value; if it is text, put quotes round it")
    if field.kind == "number":
        number = normalized(int, value)
        if type(number) is not int or abs(number) > LARGEST_NUMBER:
            raise RollbookError(f"needs a whole number up to {LARGEST_NUMBER:,}, not '{str(value)[:40]}'")
        return number
    if field.kind == "yes-no":
        if not isinstance(flag := normalized(bool, value), bool):
            raise RollbookError(f"needs yes or no, not '{str(value)[:40]}'")
        return flag
    text: str = normalized(str, value)
    if len(text) > LONGEST_VALUE:
        raise RollbookError(f"may be {LONGEST_VALUE} characters long; put longer writing in `text`")
    if field.kind == "dice":
        try:
            parse_dice(text)
        except RollbookError as error:
            raise RollbookError(f"needs dice such as 2d6: {error.message}") from None
    if field.kind == "entry":
        table = catalogue.get(field.of or "", {})
        if len(found := meant(text, {"": table})) != 1:
            raise RollbookError(f"names '{text}', which is not among the {field.of}{nearest(text, table)}")
        return found[0][1]
    return _option(field, text) if field.kind == "choice" else text


def _option(field: CustomField, typed: Any) -> str:
    for option in field.options:
        if slug(option) == slug(str(typed)):
            return option
    raise RollbookError(f"takes {', '.join(field.options)}, and not '{str(typed)[:40]}'")
