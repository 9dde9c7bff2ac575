"""What an entry's page says about the active character. Each text follows the character's name."""

from rollbook.games.skirmish.character import derived, legality
from rollbook.games.skirmish.character.fighter import Fighter
from rollbook.games.skirmish.model import Condition, Skill, Skirmish
from rollbook.games.skirmish.moves import Check, Move
from rollbook.rules.views.screens import Advice, Button
from rollbook.rules.words import signed


def advice(book: Skirmish, fighter: Fighter, collection: str, entry_id: str) -> Advice | None:
    entry = book.collection(collection)[entry_id]
    if isinstance(entry, Skill | Move):
        return _on_using(book, fighter, entry)
    if isinstance(entry, Condition):
        is_held = entry in derived.active_conditions(book, fighter)
        args: dict[str, int | str] = {"condition": entry.id, "on": int(not is_held)}
        button = Button("Remove it" if is_held else "Add it", "condition", args)
        text = f"is {'' if is_held else 'not '}{entry.name}."
        return Advice(text=text, buttons=[button] if entry.at_hp is None else [])
    if collection == "professions":
        return Advice(text=f"is {'' if entry_id == fighter.profession else 'not '}a {entry.name}.")
    return None


def _on_using(book: Skirmish, fighter: Fighter, entry: Skill | Move) -> Advice:
    checks, problems = (
        book.checks_of(entry),
        [each.text for each in legality.objections(book, fighter, entry)],
    )
    text = f"{'cannot' if problems else 'can'} use this now."
    if checks and not problems:
        text = f"rolls this at {signed(derived.standing(book, fighter, entry, checks[0]).bonus)}."
    return Advice(
        text=text,
        problems=problems,
        buttons=[Button("Use it", "use", {"skill": entry.id}, asks=True)],
        values=[_roller_values(book, fighter, entry, check) for check in checks],
    )


def _roller_values(book: Skirmish, fighter: Fighter, entry: Skill | Move, check: Check) -> dict[str, int]:
    standing = derived.standing(book, fighter, entry, check)
    only_if_set = {
        "advantage": int(bool(standing.advantage)),
        "disadvantage": int(bool(standing.disadvantage)),
        "stepped-down": int(standing.is_stepped_down),
        "attacker-wins-ties": int(check.is_opposed and standing.table.attacker_wins_ties),
        "dc": standing.table.support_dc if check.kind == "support" else 0,
    }
    return {
        "bonus": standing.bonus,
        "luck-bonus": standing.luck,
        **{key: value for key, value in only_if_set.items() if value},
    }
