"""Whether a character may make a move now, and why not."""

from collections.abc import Iterator

from rollbook.games.skirmish.character.derived import active_conditions, has_dog, hp
from rollbook.games.skirmish.character.fighter import Fighter
from rollbook.games.skirmish.model import Skill, Skirmish, address_of, facts_of
from rollbook.games.skirmish.moves import Ability, Event, Move
from rollbook.rules.characters.character import Problem
from rollbook.rules.words import counted
from rollbook.rules.content.prose import plain


def waits_for_a_fall(move: Move) -> bool:
    return move.trigger is not None and move.trigger.event == "down"


def extra_action_for(book: Skirmish, fighter: Fighter, move: Move) -> str | None:
    """The ability whose extra action would pay for this move."""
    for key, left in fighter.combat.extra_actions.items():
        granted = book.moves[key].extra_actions if key in book.moves else None
        if left and granted and granted.only in (None, *move.tags):
            return key
    return None


def objections(book: Skirmish, fighter: Fighter, entry: Skill | Move) -> list[Problem]:
    found = list(_of_move(book, fighter, entry)) if isinstance(entry, Move) else []
    if isinstance(entry, Move) and waits_for_a_fall(entry):
        return found
    facts = facts_of(entry, next(iter(book.checks_of(entry)), None))
    return found + [
        Problem(f"You are {condition.name}.", f"conditions/{condition.id}")
        for condition in active_conditions(book, fighter)
        if facts.intersection(condition.forbids)
    ]


def _of_move(book: Skirmish, fighter: Fighter, move: Move) -> Iterator[Problem]:
    combat, link = fighter.combat, address_of(move)
    if isinstance(move, Ability) and move.profession != fighter.profession:
        yield Problem(f"Only a {book.professions[move.profession].name} has {move.name}.", link)
    if move.per_combat is not None and combat.uses.get(move.id, 0) >= move.per_combat:
        yield Problem(f"You have already used {move.name} in this combat.", link)
    elif move.needs_dog and not has_dog(fighter):
        yield Problem("You have no dog in this combat.", "rules/attack-dogs")
    if waiting := combat.cooldowns.get(move.id):
        yield Problem(f"{move.name} is ready again in {counted(waiting, 'turn')}.", link)
    if waits_for_a_fall(move) and hp(book, fighter):
        yield Problem(f"You can use {move.name} only at 0 HP.", link)
    if move.speed == ("action",) and combat.has_acted and not extra_action_for(book, fighter, move):
        yield Problem("You have taken your action this turn.", "rules/turns#your-turn")


def cautions(book: Skirmish, fighter: Fighter, entry: Skill | Move) -> list[str]:
    """What only the table can check: whom you aim at, and what was rolled away from the sheet."""
    found = [
        f"You are {condition.name}: check that this target is allowed."
        for condition in active_conditions(book, fighter)
        if facts_of(entry).intersection(condition.restricts)
    ]
    is_unprompted = isinstance(entry, Move) and entry.id not in fighter.combat.openings
    if isinstance(entry, Move) and entry.trigger and is_unprompted and not waits_for_a_fall(entry):
        found.append(f"Only {plain(book, entry.trigger.text)}.")
    return found


def opened_by(book: Skirmish, fighter: Fighter, events: set[Event], action_id: str = "") -> tuple[str, ...]:
    """The moves that these events make legal for this character."""
    return tuple(
        move.id
        for move in book.moves.values()
        if move.trigger
        and move.trigger.event in events
        and action_id in (move.trigger.actions or (action_id,))
        and not objections(book, fighter, move)
    )


def on_offer(book: Skirmish, fighter: Fighter) -> list[Move]:
    """The moves that are open at this moment and will not stay so."""
    return [
        move
        for move in book.moves.values()
        if (move.id in fighter.combat.openings or waits_for_a_fall(move))
        and not objections(book, fighter, move)
    ]
