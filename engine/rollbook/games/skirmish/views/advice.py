"""What an entry's page says about the active character. Each text follows the character's name."""

from rollbook.games.skirmish.model import Check, Condition, ListedGear, Move, Skill
from rollbook.games.skirmish.rules import legality
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views.gear import gear_advice
from rollbook.games.skirmish.views.narration import SkirmishNarrator
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.screens import Advice, Button
from rollbook.rules.words import signed


def advice(stats: SkirmishStats, collection: str, entry_id: str) -> Advice | None:
    entry = stats.book.collection(collection)[entry_id]
    if isinstance(entry, Skill | Move):
        return _on_using(stats, entry)
    if isinstance(entry, Condition):
        is_held = entry.id in stats.conditions
        button = Button(
            "Remove it" if is_held else "Add it", "condition", {"condition": entry.id, "on": int(not is_held)}
        )
        buttons = [button] if entry.predicate is None else []
        return Advice(text=f"is {'' if is_held else 'not '}{entry.name}.", buttons=buttons)
    if isinstance(entry, ListedGear):
        return gear_advice(stats, entry)
    if collection == "professions":
        return Advice(text=f"is {'' if entry_id == stats.character.profession else 'not '}a {entry.name}.")
    return None


def _on_using(stats: SkirmishStats, entry: Skill | Move) -> Advice:
    problems = SkirmishNarrator(stats.book).texts(legality.problems(stats, entry))
    text = f"{'cannot' if problems else 'can'} use this now."
    if entry.checks and not problems:
        text = f"rolls this at {signed(stats.side(entry, entry.checks[0]).bonus)}."
    return Advice(
        text=text,
        problems=problems,
        buttons=[asking("Use it", "use", {"skill": entry.id})],
        values=[_roller_values(stats, entry, check) for check in entry.checks],
        rolls=[_roll_button(entry, check) for check in entry.checks],
    )


def _roll_button(entry: Skill | Move, check: Check) -> Button:
    """The sheet's form asks which check only if there are several."""
    return Button("Roll", "use", {"skill": entry.id, **({"check": check.key} if entry.checks[1:] else {})})


def _roller_values(stats: SkirmishStats, entry: Skill | Move, check: Check) -> dict[str, int]:
    matchup = stats.matchup(entry, check)
    only_if_set = {
        "advantage": bool(matchup.mine.helped_by),
        "disadvantage": bool(matchup.mine.hindered_by),
        "stepped-down": matchup.mine.is_stepped_down,
        "attacker-wins-ties": check.is_opposed and matchup.attacker_wins_ties,
        "dc": stats["setting.support-dc"] if check.kind == "support" else 0,
    }
    bonuses = {"bonus": matchup.mine.bonus, "luck-bonus": stats[stats.book.game.luck_skill]}
    return {**bonuses, **{key: int(value) for key, value in only_if_set.items() if value}}
