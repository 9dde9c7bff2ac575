"""Warns where a ruling or a sentence contradicts what a project or a pack has changed."""

from collections.abc import Iterator

from rollbook.rules.names import nearest, slug
from rollbook_site.content.edits import Agreement
from rollbook_site.content.loader import LoadedGame
from rollbook_site.content.problems import Problem
from rollbook_site.review.changed_text import Contradiction, new_id, sentences_of, subject_of
from rollbook_site.review.old_entries import old_entries
from rollbook_site.review.old_examples import left_off_examples, old_examples
from rollbook_site.review.old_names import old_names
from rollbook_site.review.old_numbers import old_numbers
from rollbook_site.review.old_rulings import restated_rulings, sharing_key_words
from rollbook_site.review.ties import disagreeing_ties


def contradictions(game: LoadedGame) -> list[Contradiction]:
    """Those that no `agrees_with` has settled. A ruling that is outdated as a whole is listed once."""
    layers = game.layers
    if not layers.changes:
        return []
    text = list(sentences_of(layers))
    found = [*old_entries(layers, game.book, text), *old_names(layers, text), *old_numbers(layers, text)]
    found += [*old_examples(layers, game.book, text), *restated_rulings(layers, text)]
    found += [
        *sharing_key_words(layers, text),
        *left_off_examples(game),
        *disagreeing_ties(layers, game.book),
    ]
    agreed = [(_subjects(game, each), each.addresses) for each in layers.edits.agreements]
    rulings = {(each.address, each.subject) for each in found if each.kind == "outdated-ruling"}
    unsettled: dict[tuple[str, str, str], Contradiction] = {}
    for each in found:
        is_settled = any(
            each.subject in subjects and each.address in (at or [each.address]) for subjects, at in agreed
        )
        if not is_settled and (each.kind == "outdated-ruling" or (each.address, each.subject) not in rulings):
            is_whole = each.kind in ("outdated-example", "disagreeing-ties")
            quote = each.problem.cause if is_whole else each.problem.cause.partition(': "')[2]
            unsettled.setdefault((each.address, each.subject, quote), each)
    return list(unsettled.values())


def idle_agreements(game: LoadedGame) -> Iterator[Problem]:
    """An `agrees_with` that names no change is misspelt, or has outlived its change."""
    changed = [subject_of(each) for each in game.layers.changes if each.key]
    for each in game.layers.edits.agreements:
        if not _subjects(game, each):
            yield each.place.at("agrees_with").problem(
                f"nothing called '{each.subject}' is changed, so this settles nothing"
                + nearest(each.subject, changed)
            )


def _subjects(game: LoadedGame, agreement: Agreement) -> set[str]:
    """An agreement may name its change by the old or the new id or name."""
    return {
        subject_of(each)
        for each in game.layers.changes
        if agreement.subject in map(slug, (each.key, each.name, each.address, new_id(each)))
        or (isinstance(each.after, dict) and agreement.subject == slug(str(each.after.get("name"))))
    }
