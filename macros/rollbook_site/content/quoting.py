"""Finds text that YAML reads as something else for want of quotes, and says how to quote it."""

import json
import re
from collections.abc import Iterable, Sequence

import yaml

_LONGEST_EXAMPLE = 70
# A line's dashes and its field's name, if it has them, and then its value.
_LINE = re.compile(r" *(?:- +)*(?:[\w'’][\w'’ -]*:(?: +|$))?(.*)")
_OPENING = re.compile(r"\[\[|\*\*|[][{}*&!|>@`%,'\"]|[-?:](?= |$)")
_COLON = re.compile(r":(?: |$)")
# A real comment has a space after its `#`, or stands apart. `#3`, `# 3` and `#tag` are likelier to be text.
_HASH_IN_TEXT = re.compile(r" +#\d| #(?:[^\s#]| \d)")
_NOT_TEXT = re.compile(r"[-+]?\d+|true|false")


def yaml_lines(text: str) -> list[str]:
    """The lines as YAML counts them."""
    return re.split("\r\n|[\r\n\x85\u2028\u2029]", text)


def quoting_hint(lines: Sequence[str], suspects: Iterable[int]) -> tuple[int, str] | None:
    """The first of these lines whose value cannot be read without quotes, with advice. They count from 0."""
    for at in suspects:
        value = _value(lines[at]) if at < len(lines) else ""
        if not value or _is_valid(f"field: {value}"):
            continue
        if opening := _OPENING.match(value):
            return at, _advice(f"starts with {opening[0]}", value)
        if _COLON.search(value):
            return at, _advice("holds a colon", value)
    return None


def lost_text(lines: Sequence[str], scalar: yaml.ScalarEvent) -> tuple[int, str] | None:
    """A line on which YAML leaves out part of this value without complaint, and what to say about it."""
    if scalar.style or not scalar.start_mark or not scalar.end_mark or scalar.end_mark.line >= len(lines):
        return None
    first, last = scalar.start_mark.line, scalar.end_mark.line
    written = lines[first][scalar.start_mark.column :].strip()
    if written[:1] in ("&", "!") and not written.startswith("!!"):
        advice = _advice(f"starts with {written[0]}", written)
        return first, f"YAML leaves out '{written.split()[0][:40]}'; to keep it, {advice}"
    rest = lines[last][scalar.end_mark.column :]
    if _HASH_IN_TEXT.match(rest) and not _NOT_TEXT.fullmatch(scalar.value):
        whole = written if first == last else ""
    elif scalar.value and not rest.strip() and _continues_with_a_hash(lines, first, last + 1):
        last, rest, whole = last + 1, lines[last + 1], ""
    else:
        return None
    return last, (
        f"YAML takes '{rest.strip()[:40]}' for a comment and leaves it out; "
        f"to keep it, {_advice('holds a #', whole)}"
    )


def _continues_with_a_hash(lines: Sequence[str], first: int, at: int) -> bool:
    """Whether a wrapped line of text begins with something like `#3`."""
    wrapped = re.match(r"( *)#\d", lines[at]) if at < len(lines) else None
    field_indent = len(lines[first]) - len(lines[first].lstrip(" -"))
    return bool(wrapped and len(wrapped[1]) > field_indent)


def _value(line: str) -> str:
    found = _LINE.match(line)
    return found[1].strip() if found else ""


def _is_valid(text: str) -> bool:
    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return not any(isinstance(event, yaml.AliasEvent) for event in events)
    except yaml.YAMLError:
        return False


def _advice(which: str, value: str) -> str:
    example = f", as in {json.dumps(value, ensure_ascii=False)}" if 0 < len(value) <= _LONGEST_EXAMPLE else ""
    return f"put quotes round text that {which}{example}"
