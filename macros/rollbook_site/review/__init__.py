"""What `rollbook check` tells a designer about content that loads."""

from collections.abc import Iterator

from rollbook.games import code_for
from rollbook.rules.content import Finding, Rulebook
from rollbook_site.review.automation import untrue_declarations
from rollbook_site.review.terms import undefined_terms


def findings(book: Rulebook) -> Iterator[Finding]:
    code = code_for(book.game.id)
    yield from code.findings(book)
    yield from undefined_terms(book)
    yield from untrue_declarations(book)
    for fault in code.characters.ready_made_faults(book) if code.characters else ():
        name = book.game.ready_made[int(fault.where[1])].build["name"]
        yield Finding("game", "", fault.where, f"{name}: {fault.cause}", "illegal-ready-made")
