"""A tiny game that is only declarations, for testing the shared mechanics apart from any real game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import yaml

from rollbook.rules.codec import decode
from rollbook.rules.content import Entry, Game, Rulebook
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.play import CharacterUpdate, CommandContext

GAME = """
id: toy
name: Toy
authors: []
summary: A game for tests.
collections:
  knacks: {name: Knacks, singular: Knack, summary: What a character is good at.}
numbers: {base-speed: 10}
health: hp
stats:
  might: {name: Might, parts: [{by: points.training}]}
  max-hp: {name: Maximum HP, parts: [{by: 10}, {by: 2 * might}]}
  speed:
    name: Speed
    parts:
      - {by: base-speed, name: for everyone}
      - {by: might, name: "for Might {might}", when: [not hurt]}
    minimum: 2
    round_to: 2
    caps: [{by: 30, name: the limit}, {by: 0, name: down, when: [down]}]
resources:
  hp: {name: HP, start: max-hp, maximum: max-hp, resets_at: [day]}
  nerve: {name: Nerve, start: max-hp, maximum: max-hp, keeps_amount: true}
  focus: {name: Focus, maximum: 3, gains: {turn: 2}, resets_at: [fight]}
  coins: {name: Coins, noun: coin, largest: 99}
predicates: {down: hp = 0, hurt: hp * 2 < max-hp}
picks:
  knack: {name: knack, collection: knacks, required: true, most: 1 + might / 3}
budgets:
  training: {name: point, collections: [knacks], total: 5, cap: 3, must_be_spent: true}
outcomes:
  move:
    - {id: strong, kind: success, when: [total >= 10]}
    - {id: weak, kind: success, when: [total >= 7]}
    - {id: miss, kind: failure}
turns: {rank: [total, might]}
"""


@dataclass(frozen=True, kw_only=True)
class ToyBook(Rulebook):
    knacks: Mapping[str, Entry] = field(default_factory=dict)


def toy_book(**changes):
    knacks = {key: Entry(id=key, name=key.title(), summary="A knack.") for key in ("climb", "swim", "sing")}
    return ToyBook(game=decode(Game, yaml.safe_load(GAME) | changes, strict=True), knacks=knacks)


def toy_stats(book=None, **fields):
    return Stats(book or toy_book(), Character(**fields))


def toy_update(book=None, **fields):
    return CharacterUpdate(toy_stats(book, **fields), CommandContext())


def with_might(might):
    return {"points": {"training": {"climb": might}}}
