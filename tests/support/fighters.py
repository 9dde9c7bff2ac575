"""Characters and tables for simulated fights, in any game."""

from dataclasses import replace
from random import Random

from rollbook.dice.source import dice_source
from rollbook.games import code_for
from rollbook.rules.content.tactics import STANCES_IN_WORDS, TARGETS_IN_WORDS, Tactics
from rollbook.rules.simulation import table_of


def built(book, build):
    return code_for(book.game.id).characters.build(book, build, dice_source(seed=0)).character


def ready_mades(book):
    return [built(book, each.build) for each in book.game.ready_made]


def listed_foes(book, *ids):
    return [code_for(book.game.id).listed_foe(book, key) for key in ids or book.collection("foes")]


def seated(book, party, foes, **settings):
    """Numbers the names, since some limits are counted by a target's name."""
    named = [replace(each, name=f"{each.name} {at}") for at, each in enumerate((*party, *foes))]
    return table_of(code_for(book.game.id), book, named[: len(party)], named[len(party) :], settings)


def random_table(book, seed, most=4):
    """Random builds and listed foes on either side, with random tactics."""
    kit, random = code_for(book.game.id).characters, Random(seed)

    def one(foe_share):
        if random.random() < foe_share:
            character = random.choice(listed_foes(book))
        else:
            character = built(
                book, kit.random_build(kit.blank(book), dice_source(seed=random.randrange(10**6)))
            )
        targets, stance = random.choice([*TARGETS_IN_WORDS]), random.choice([*STANCES_IN_WORDS])
        return replace(character, tactics=Tactics(targets=targets, stance=stance))

    return seated(book, *([one(share) for _ in range(random.randint(1, most))] for share in (0, 0.5)))
