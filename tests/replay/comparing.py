"""Tells what differs between two answers, and whether each difference is only one of wording."""

from typing import NamedTuple

SENTENCES = {
    *("button", "detail", "goal", "hint", "label", "message", "note", "outcome", "redo", "subtitle"),
    *("text", "title", "undo", "verb", "warning", "working"),
}
# Lists whose sentences may be joined or split.
PARAGRAPHS = {"notes", "sources", "latest"}
# Lists that have one sentence for each thing.
SENTENCE_LISTS = {"problems", "warnings", "checks"}
# Their keys are ids that a game or a player chose, and none may come or go.
MAPPINGS = {"args", "assumed", "values", "settings", "members"}

ABSENT = ...


class Difference(NamedTuple):
    path: tuple
    old: object
    new: object

    @property
    def is_wording(self):
        kind = list if self.path[-1] in PARAGRAPHS else str
        return is_sentence(self.path) and isinstance(self.old, kind) and isinstance(self.new, kind)

    @property
    def is_a_new_key(self):
        return self.old is ABSENT and not (len(self.path) > 1 and self.path[-2] in MAPPINGS)

    @property
    def place(self):
        return ".".join("*" if isinstance(part, int) else part for part in self.path)


def is_sentence(path):
    *_, third, second, last = "", "", "", *path
    if second in MAPPINGS:
        return False
    is_a_name = (third == "options" and last == 1) or (third == "tabs" and last == "name")
    return last in SENTENCES | PARAGRAPHS or second in SENTENCE_LISTS | PARAGRAPHS or is_a_name


def differences(old, new, path=()):
    # Equality alone would take 1 for True or 1.0.
    if old == new and repr(old) == repr(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from differences(old.get(key, ABSENT), new.get(key, ABSENT), (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, (*path, index))
    else:
        yield Difference(path, old, new)


def without_sentences(value, path=()):
    """The same shape with every sentence blank, which is all that a recording needs."""
    if isinstance(value, dict):
        return {key: without_sentences(each, (*path, key)) for key, each in value.items()}
    if isinstance(value, list):
        kept = [] if path[-1] in PARAGRAPHS else value
        return [without_sentences(each, (*path, index)) for index, each in enumerate(kept)]
    return "" if isinstance(value, str) and is_sentence(path) else value
