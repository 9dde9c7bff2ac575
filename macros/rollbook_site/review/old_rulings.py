"""Finds the sentences that still follow a ruling which has been overruled, or a default which has changed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rollbook.rules.names import slug
from rollbook_site.content.layers import Layers
from rollbook_site.content.raw_records import Change
from rollbook_site.content.raw_values import get, sentences
from rollbook_site.review.changed_text import Contradiction, Sentence
from rollbook_site.review.old_numbers import FILLERS, stems

# A sentence restates another when it has this many of its words, and this share of them.
_FEWEST_WORDS = 3
_SHARE = 0.6
# A key word is in no more than this share of the game's sentences, or in no more than a few of them.
_KEY_SHARE, _FEW_SENTENCES = 0.02, 12
_COMMON = {
    *FILLERS,
    *stems("be are can cannot do does has have it its may no not only that their them they this"),
    *stems("how off one what where which who"),
}


def restated_rulings(layers: Layers, text: Sequence[Sentence]) -> Iterator[Contradiction]:
    """For each sentence that a ruling has lost, the closest one on each page that showed the ruling.

    Removing a ruling leaves its rule standing, so then only a sentence that cites a ruling is wrong.
    """
    for change in layers.changes:
        if change.collection != "rulings" or change.kind == "added":
            continue
        kept = [_words(each) for _, each in sentences(str(get(change.after, ("ruling",)) or ""))]
        lost = [said for _, each in sentences(change.before["ruling"]) if (said := _words(each)) not in kept]
        fate = "removed" if change.kind == "removed" else "rewritten"
        for touched in change.before.get("touches", ()) if lost else ():
            key = _id_of(touched)
            shown = [each for each in text if _is_rule_of(each, key)]
            shown = [each for each in shown if change.kind != "removed" or "ruling" in each.text]
            for said in lost:
                closest = max(shown, key=lambda each: len(said & _words(each.text)), default=None)
                if not (closest and closest.is_untouched_since(change)):
                    continue
                if len(said & _words(closest.text)) >= max(_FEWEST_WORDS, _SHARE * len(said)):
                    claim = f"follows the ruling '{change.name}', which is {fate}"
                    yield closest.warning("outdated-sentence", change, claim)


def sharing_key_words(layers: Layers, text: Sequence[Sentence]) -> Iterator[Contradiction]:
    """On the pages and reference cards of an overruled ruling or default, each sentence on its subject."""
    overruled = [found for change in layers.changes if (found := _overruled(layers, change))]
    said = [_key_words(f"{each.plain} {_label(each)}") for each in text] if overruled else []
    counts, most = Counter(word for each in said for word in each), len(text) * _KEY_SHARE
    for change, claim, titles, pages in overruled:
        keys = {word for word in _key_words(" ".join(titles)) if counts[word] <= max(most, _FEW_SENTENCES)}
        ids = set(map(_id_of, pages))
        # Any sentence of an entry may have the entry's own name.
        keys -= {word for key in ids if "-" not in key for word in _key_words(key)}
        if change.collection == "rulings":
            keys &= _key_words(change.before["ruling"])
        for sentence, words in zip(text, said, strict=True):
            if keys & words and _is_shown_for(sentence, ids) and sentence.is_untouched_since(change):
                part = f", under `{_label(sentence)}`" if keys & _key_words(_label(sentence)) else ""
                yield sentence.warning("outdated-sentence", change, f"may still follow {claim}{part}")


def overruled_in_words(layers: Layers) -> Iterator[Change]:
    for change in layers.changes:
        is_replaced = (change.kind, change.collection) == ("replaced", "rulings")
        if is_replaced and change.before["ruling"] != change.after["ruling"]:
            yield change


def _overruled(layers: Layers, change: Change) -> tuple[Change, str, list[str], list[str]] | None:
    """What no longer holds, the titles that give its key words, and the entries that follow it."""
    old = change.before
    if not change.is_edit and any(each is change for each in overruled_in_words(layers)):
        titles = [change.name, change.key.replace("-", " ")]
        return change, f"the old ruling '{change.name}'", titles, old.get("touches", [])
    if (change.kind, change.collection) != ("replaced", "settings"):
        return None
    # Text that gives a number follows it by itself, and a rule that was off is already described as on.
    if (default := str(old["default"])) in (str(change.after["default"]), "off") or default.isdecimal():
        return None
    earlier = (each.before for each in layers.changes if each.address == f"rulings/{old.get('ruling')}")
    record = layers.records.by_id["rulings"].get(old.get("ruling"))
    ruling = next(earlier, None) or (record.data if record else {})
    titles = [change.name, default, ruling.get("name", "")]
    pages = [old.get("see", ""), *ruling.get("touches", ())]
    return change, f"'{default}', the old default of {change.name}", titles, pages


def _is_shown_for(sentence: Sentence, ids: Iterable[str]) -> bool:
    """Whether it is on the page of one of these entries, or on a reference card about one."""
    if sentence.address != "game":
        return sentence.where[0] != "unwritten" and any(_is_rule_of(sentence, key) for key in ids)
    if sentence.where[0] != "reference":
        return False
    card = get(sentence.target.record.data, sentence.where[:2])
    named = f"-{slug(card['name'])}-"
    return any(key == _id_of(card.get("see", "")) or f"-{key}-" in named for key in ids)


def _label(sentence: Sentence) -> str:
    """A roll's results are shown under the names of their fields, such as `tie`."""
    return str(sentence.where[-1]) if sentence.where[0] == "checks" and sentence.where[-1] != "name" else ""


def _id_of(address: str) -> str:
    return slug(address.partition("#")[0].rpartition("/")[2])


def _key_words(text: str) -> set[str]:
    """A word such as "re-rolled" is one word, and the same as "re-roll"."""
    return {
        word.removesuffix("ed") if len(word) > 5 else word
        for word in _words(re.sub(r"\b([Rr]e)-", r"\1", text))
    }


def _is_rule_of(sentence: Sentence, key: str) -> bool:
    data = sentence.target.record.data
    is_its = key in (data.get("id"), *data.get("former_ids", ()))
    return is_its and "summary" in data and sentence.where[0] != "flavour"


def _words(sentence: str) -> set[str]:
    return set(stems(sentence)) - _COMMON
