"""How the rules change the numbers on a ready-made character's sheet."""

from rollbook import RollbookError
from rollbook.dice.source import dice_source
from rollbook.games import code_for
from rollbook.rules.content.entry import ReadyMade
from rollbook.rules.play import seen_numbers
from rollbook.rules.play.saves import Save
from rollbook.rules.views.rule_changes import change_blocks, with_numbers_seen
from rollbook_site.editions.changes import Change
from rollbook_site.editions.pairing import Pairing


def sheet_changes(pairing: Pairing, old: ReadyMade, new: ReadyMade) -> list[Change]:
    """The numbers are those that a player is told about when the rules change under their own character."""
    old_book, new_book = pairing.old, pairing.new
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
    numbers = seen_numbers.recalled(seen) or {}
    seen = seen_numbers.remember(seen, {_renamed(key, pairing): each for key, each in numbers.items()})
    items = (item for block in change_blocks(code, seen, after) for item in block.items)
    changes = [Change(item.label, *item.value.split(" → ")) for item in items]  # type: ignore[arg-type]
    if not list(before.problems()):
        problems = code.characters.narrator(new_book).texts(after.problems())
        changes += [Change(f"No longer a legal build: {text}", kind="note") for text in problems]
    return changes


def _renamed(key: str, pairing: Pairing) -> str:
    """The key of a number that concerns an entry ends with that entry's address."""
    what, colon, address = key.rpartition(":")
    return what + colon + pairing.new_addresses.get(address, address)
