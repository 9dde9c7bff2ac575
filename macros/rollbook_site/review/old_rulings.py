"""Finds the sentences that still follow a ruling which has been rewritten or removed."""

from collections.abc import Iterator, Sequence

from rollbook.rules.names import slug
from rollbook_site.content.layers import Layers
from rollbook_site.content.raw_values import get, sentences
from rollbook_site.review.changed_text import Contradiction, Sentence
from rollbook_site.review.old_numbers import FILLERS, stems

# A sentence restates another when it has this many of its words, and this share of them.
_FEWEST_WORDS = 3
_SHARE = 0.6
_COMMON = {
    *FILLERS,
    *stems("be are can cannot do does has have it its may no not only that their them they this"),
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
            key = slug(touched.partition("#")[0].rpartition("/")[2])
            shown = [each for each in text if _is_rule_of(each, key) and each.is_older_than(change)]
            shown = [each for each in shown if change.kind != "removed" or "ruling" in each.text]
            for said in lost:
                closest = max(shown, key=lambda each: len(said & _words(each.text)), default=None)
                if closest and len(said & _words(closest.text)) >= max(_FEWEST_WORDS, _SHARE * len(said)):
                    claim = f"follows the ruling '{change.name}', which is {fate}"
                    yield closest.warning("outdated-sentence", change, claim)


def _is_rule_of(sentence: Sentence, key: str) -> bool:
    data = sentence.target.record.data
    is_its = key in (data.get("id"), *data.get("former_ids", ()))
    return is_its and "summary" in data and sentence.where[0] != "flavour"


def _words(sentence: str) -> set[str]:
    return set(stems(sentence)) - _COMMON
