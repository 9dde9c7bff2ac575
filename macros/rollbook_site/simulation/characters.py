"""The characters that a simulation uses when nobody names any."""

from collections.abc import Iterator, Mapping

from rollbook.dice.source import DiceSource, dice_source
from rollbook.games import code_for
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.rules.content import Rulebook
from rollbook.rules.content.foe_ratings import RATED_PARTY
from rollbook.rules.mechanics import Stats
from rollbook.rules.views.ready_made import ready_made

# A game with no ready-made characters is given this many random ones in their place.
STAND_INS = 3 * RATED_PARTY


def random_character(book: Rulebook, source: DiceSource, settings: Mapping[str, str]) -> Stats:
    """What the builder's Random button would make under these table settings."""
    kit = code_for(book.game.id).characters
    blank = kit.blank(book)
    build = kit.random_build(blank.after(blank.character.with_fields(settings=settings)), source)
    return kit.build(book, {**build, "settings": dict(settings)}, source)


def usual_characters(book: Rulebook, settings: Mapping[str, str]) -> list[Stats]:
    """The game's ready-made characters, unequipped, or else random ones that are the same each time.

    A pack's own are left out where the game has others, so that a pack does not change the scale of threat.
    """
    kit, listed = code_for(book.game.id).characters, book.game.ready_made
    if own := [each for each in listed if not each.homebrew] or listed:
        return [kit.stats(book, ready_made(kit, book, each.id)) for each in own]
    source = dice_source(seed=0)
    made = (random_character(book, source, settings) for _ in range(STAND_INS))
    return [
        each.after(each.character.with_fields(name=each.character.name or f"Character {number}"))
        for number, each in enumerate(made, 1)
    ]


def entries_of(stats: Stats) -> Iterator[str]:
    """The addresses of what a character has picked, has put points in, or has through those."""
    game, character = stats.book.game, stats.character
    yield from (each.address for each in stats.features())
    if isinstance(stats, SkirmishStats):
        yield from (each.address for each in stats.book.abilities_of(stats.character.profession))
    for key, pick in game.picks.items():
        yield from (f"{pick.collection}/{each}" for each in character.picks.get(key, ()))
    for key, budget in game.budgets.items():
        yield from (f"{home}/{each}" for home in budget.collections for each in character.points_in(key))
