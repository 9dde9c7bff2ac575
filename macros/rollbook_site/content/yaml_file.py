"""One YAML file as plain data that remembers the line of every value."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from rollbook.rules.names import slug
from rollbook_site.content.problems import ContentError, Problem
from rollbook_site.content.quoting import lost_text, quoting_hint, yaml_lines

MAX_BYTES = 1_000_000
MAX_DEPTH = 24

Where = tuple[str | int, ...]

# YAML 1.1 would read `no`, `on` and `12:30` as a flag or a number. Here they stay text.
# So do `Null` and `007`, which may be names.
_KEYWORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_WHOLE_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,14})")
_PASTED_SPACES = re.compile(r"(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass
class YamlFile:
    name: str
    data: Any = None
    lines: dict[Where, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # Legal YAML that has probably lost some of its text.
    warnings: list[Problem] = field(default_factory=list)

    def problem(self, where: Where, cause: str) -> Problem:
        """A problem at the line of a value, or of the nearest thing that holds it."""
        where = _normalised(where)
        while where and where not in self.lines:
            where = where[:-1]
        return Problem(self.name, self.lines.get(where, 1), cause)


def _normalised(where: Where) -> Where:
    """The path with each name as a slug, so that `Damage Type` and `damage_type` are the same field."""
    return tuple(step if isinstance(step, int) else slug(step) or step for step in where)


def read_yaml(path: Path, name: str) -> YamlFile:
    """Raises ContentError if the file cannot be read at all; lesser faults are in `problems`."""
    root, warnings = _parse(read_text(path, name), name)
    file = YamlFile(name, warnings=list(warnings))
    if root is not None:
        file.data = _plain(root, (), file)
    return file


@lru_cache(maxsize=256)
def _parse(text: str, name: str) -> tuple[yaml.Node | None, tuple[Problem, ...]]:
    """Gives nodes and warnings. It is cached, since `rollbook serve` reads every file again after an edit."""
    # Pasted text brings non-breaking spaces, which YAML would take for part of a name.
    text = _PASTED_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    text = unicodedata.normalize("NFC", text)
    lines, warnings, depth, last_read = yaml_lines(text), [], 0, 0
    try:
        # Aliases and deep nesting are refused before a tree is built, since either can exhaust the machine.
        for event in yaml.parse(text, Loader=_LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            last_read = event.start_mark.line if event.start_mark else 0
            if isinstance(event, yaml.AliasEvent):
                raise _refusal(name, lines, [last_read], "YAML aliases are not allowed; write the value out")
            if depth > MAX_DEPTH:
                cause = f"this nests deeper than the limit of {MAX_DEPTH}"
                raise ContentError([Problem(name, last_read + 1, cause)])
            if isinstance(event, yaml.ScalarEvent) and (lost := lost_text(lines, event)):
                warnings.append(Problem(name, lost[0] + 1, lost[1]))
        return yaml.compose(text, Loader=_LOADER), tuple(warnings)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(name, lines, error, last_read) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ContentError([Problem(name, line, "the file holds a control character")]) from None


def read_text(path: Path, name: str, most_bytes: int = MAX_BYTES) -> str:
    """UTF-8 with or without a byte-order mark, or UTF-16 with one, as Windows saves it."""
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise ContentError([Problem(name, 1, f"cannot read the file: {error.strerror}")]) from None
    if len(raw) > most_bytes:
        raise ContentError([Problem(name, 1, f"the file is over the limit of {most_bytes:,} bytes")])
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise ContentError([Problem(name, line, "this is not UTF-8 text; save the file as UTF-8")]) from None


def _syntax_error(name: str, lines: list[str], error: yaml.MarkedYAMLError, last_read: int) -> ContentError:
    at = error.problem_mark.line if error.problem_mark else 0
    source = lines[at] if at < len(lines) else ""
    if re.match(r" *\t", source):
        return ContentError([Problem(name, at + 1, "a tab indents this line; YAML needs spaces")])
    if source.startswith("```"):
        cause = "this line is a Markdown fence; keep only the YAML between the fences"
        return ContentError([Problem(name, at + 1, cause)])
    # An open quote or bracket is noticed only on a later line.
    suspects = [at, last_read, *([error.context_mark.line] if error.context_mark else [])]
    cause = f"this is not valid YAML: {error.problem}"
    if "mapping values" in cause and not quoting_hint(lines, suspects):
        cause += "; check the line's indent, and put quotes round text that holds a colon"
    return _refusal(name, lines, suspects, cause)


def _refusal(name: str, lines: list[str], suspects: list[int], cause: str) -> ContentError:
    """A problem at the first of these lines that lacks quotes, or else at the first. They count from 0."""
    at, hint = quoting_hint(lines, suspects) or (suspects[0], "")
    return ContentError([Problem(name, at + 1, f"{cause}; {hint}" if hint else cause)])


def _plain(node: yaml.Node, where: Where, file: YamlFile) -> Any:
    # A block of text begins on the line after its `|` or `>`.
    is_block = isinstance(node, yaml.ScalarNode) and node.style in ("|", ">")
    if is_block or where not in file.lines:
        file.lines[where] = node.start_mark.line + 1 + is_block
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*where, index), file) for index, item in enumerate(node.value)]
    if isinstance(node, yaml.MappingNode):
        return _mapping(node, where, file)
    if not getattr(node, "style", None):
        if node.value in _KEYWORDS:
            return _KEYWORDS[node.value]
        if _WHOLE_NUMBER.fullmatch(node.value):
            return int(node.value)
    return node.value.rstrip()


def _mapping(node: yaml.MappingNode, where: Where, file: YamlFile) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            file.problems.append(Problem(file.name, line, "a field's name must be plain text"))
        elif (inside := (*where, *_normalised((key.value,)))) in file.lines:
            first = file.lines[inside]
            file.problems.append(Problem(file.name, line, f"'{key.value}' is already set on line {first}"))
        else:
            file.lines[inside] = line
            mapping[key.value] = _plain(value, inside, file)
    return mapping
