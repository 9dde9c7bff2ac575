"""How the rules change the numbers on a ready-made character's sheet."""

from rollbook import RollbookError
from rollbook.dice.source import dice_source
from rollbook.games import code_for
from rollbook.rules.content import Rulebook
from rollbook.rules.content.entry import ReadyMade
from rollbook.rules.play.saves import Save
from rollbook.rules.views.rule_changes import change_blocks, with_numbers_seen
from rollbook_site.editions.changes import Change


def sheet_changes(old_book: Rulebook, old: ReadyMade, new_book: Rulebook, new: ReadyMade) -> list[Change]:
    """The numbers are those that a player is told about when the rules change under their own character."""
    code = code_for(new_book.game.id)
    try:
        before = code.characters.build(old_book, old.build, dice_source(seed=0))
        after = code.characters.build(new_book, new.build, dice_source(seed=0))
    except RollbookError:
        return [
            Change(
                "Its sheet cannot be made in one of the editions, so its numbers are not compared.",
                kind="note",
            )
        ]
    seen = with_numbers_seen(code, Save(game=new_book.game.id, id="ready-made", character={}), before)
    items = (item for block in change_blocks(code, seen, after) for item in block.items)
    changes = [Change(item.label, *item.value.split(" → ")) for item in items]  # type: ignore[arg-type]
    if not list(before.problems()):
        problems = code.characters.narrator(new_book).texts(after.problems())
        changes += [Change(f"No longer a legal build: {text}", kind="note") for text in problems]
    return changes
