"""The difference between two JSON objects, which is all that undo has to keep."""

from collections.abc import Iterable, Iterator

from rollbook.rules.request import Json

Path = tuple[str, ...]


def difference(before: Json, after: Json) -> Json:
    """A JSON merge patch (RFC 7386) that turns `before` into `after`. Null removes a key."""
    patch: Json = {key: None for key in before if key not in after}
    for key, value in after.items():
        old = before.get(key)
        if old is not value and old != value:
            patch[key] = (
                difference(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
            )
    return patch


def patched(target: object, patch: Json) -> Json:
    result = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = patched(result.get(key), value) if isinstance(value, dict) else value
    return result


def changed_paths(before: object, after: object, path: Path = ()) -> Iterator[Path]:
    """The keys that lead to each value that differs. A list is one value, and a missing object is empty."""
    if before is after or before == after:
        return
    if not all(isinstance(each, dict | None) for each in (before, after)):
        yield path
        return
    old, new = (each if isinstance(each, dict) else {} for each in (before, after))
    for key in {**old, **new}:
        yield from changed_paths(old.get(key), new.get(key), (*path, key))


def overlap(some: Iterable[Path], others: Iterable[Path]) -> bool:
    """Whether any of the first paths is one of the others, or lies inside or around one."""
    others = list(others)
    return any(one[: len(other)] == other[: len(one)] for one in some for other in others)


def with_values_of(target: Json, source: Json, paths: Iterable[Path]) -> Json:
    """A copy of `target` that has the values of `source` at these paths, or lacks them where it does."""
    for key, *rest in paths:
        value = source.get(key)
        if rest:
            held = target.get(key)
            inner = with_values_of(held if isinstance(held, dict) else {}, value or {}, [tuple(rest)])
            value = inner if inner or value is not None else None
        target = {each: item for each, item in {**target, key: value}.items() if item is not None}
    return target
