"""The controls that set a roll up, and what to expect of it. A page's roller and a sheet share them."""

from dataclasses import replace
from fractions import Fraction

from rollbook.games.skirmish.model import Check, Move, Skill, Skirmish
from rollbook.games.skirmish.rules.judging import Matchup, Score, Side
from rollbook.games.skirmish.rules.state import MOST_BONUS, MOST_TOTAL
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views.descriptions import side_words
from rollbook.rules.views.forms import Form
from rollbook.rules.words import signed

_SUCCESS_LABELS = {"attack": "to hit", "defence": "to defend", "contest": "to win", "resistance": "to win"}
# What a screen's buttons add to a roll: every control is listed, and Luck is swapped in where it is better.
SCREEN_ARGS = {"more": 1, "best": 1}


class MoreOptions:
    """Folds rare controls behind one switch. One that was changed stays in view.

    Without `has_switch`, every control is listed.
    """

    def __init__(self, form: Form, *, has_switch: bool = True, label: str = "More options") -> None:
        self.form = form
        self.is_unfolded = not has_switch or form.switch("more", label)

    def offers(self, key: str, start: int | None = None) -> bool:
        given = self.form.values.get(key)
        # A strict form refuses a value that it does not show, even an unchanged one.
        return self.is_unfolded or (given is not None and (self.form.strict or given != start))

    def switch(self, key: str, label: str, start: bool = False, *, anyway: bool = False) -> bool:
        return self.form.switch(key, label, start) if anyway or self.offers(key, start) else start

    def stepper(self, key: str, label: str, start: int, low: int, high: int) -> int:
        return (
            self.form.stepper(key, label, start, low, high, signed=low < 0)
            if self.offers(key, start)
            else start
        )


def starts_at_best(form: Form) -> bool:
    """Only a request that names `best` has this control, and a screen's button hides it by naming it."""
    return "best" in form.values and form.switch("best", "Swap for Luck where that is better")


def ask_matchup(
    stats: SkirmishStats,
    entry: Skill | Move | None,
    check: Check,
    form: Form,
    *,
    is_character: bool = True,
    has_switch: bool = True,
) -> tuple[Matchup, MoreOptions]:
    """For a page's roller `stats` are blank, and the form asks for what a character would supply."""
    book, matchup = stats.book, stats.matchup(entry, check)
    bonus, luck = matchup.mine.bonus, book.skills[book.game.luck_skill]
    if not is_character and check.fixed_bonus is None:
        bonus = _bonus(form, "bonus", f"Your {book.skills[check.skill].name if check.skill else 'bonus'}")
    dc, their_bonus, their_total = _dc(stats, check, form), 0, None
    if check.is_opposed:
        label = f"Their {book.skills[check.against].name if check.against else 'bonus'}"
        their_bonus = _bonus(form, "their-bonus", label, stats.character.opponent_bonus)
        their_total = _their_total(book, form) if is_character or check.is_defending else None
    starts_with_luck = is_character and starts_at_best(form) and stats.is_luck_better(matchup.mine)
    swap = f"Swap for {luck.name} {signed(stats[luck.id])}" if is_character else f"Swap for {luck.name}"
    mine = replace(
        matchup.mine,
        advantage=form.switch("advantage", "Advantage"),
        disadvantage=form.switch("disadvantage", "Disadvantage"),
        uses_luck=check.skill != luck.id and form.switch("luck", swap, starts_with_luck),
    )
    if mine.uses_luck:
        bonus = stats[luck.id] if is_character else _bonus(form, "luck-bonus", f"Your {luck.name}")

    more = MoreOptions(form, has_switch=has_switch, label="Rarer options" if is_character else "More options")
    mine = replace(mine, bonus=bonus + more.stepper("modifier", "Other bonus", 0, -MOST_BONUS, MOST_BONUS))
    if not is_character and check.kind != "initiative":
        mine = replace(mine, is_stepped_down=more.switch("stepped-down", "Your result drops a step"))
    theirs, ties, damage = None, matchup.attacker_wins_ties, matchup.damage
    if check.is_opposed:
        theirs = _their_side(book, check, more, their_bonus, their_total)
        if not is_character:
            ties = more.switch("attacker-wins-ties", "Attacker wins ties", ties)
        elif more.switch("alone", "Roll this side only", stats.character.rolls_alone and their_total is None):
            theirs = None
    if check.kind == "defence":
        damage = more.stepper("damage", "Their damage", book.number("attack-damage"), 0, MOST_BONUS)
    return replace(matchup, mine=mine, theirs=theirs, dc=dc, attacker_wins_ties=ties, damage=damage), more


def _bonus(form: Form, key: str, label: str, start: int = 0) -> int:
    return form.stepper(key, label, start, -MOST_BONUS, MOST_BONUS, signed=True)


def _dc(stats: SkirmishStats, check: Check, form: Form) -> int | None:
    usual = stats["setting.support-dc"]
    if check.kind == "support":
        return form.stepper("dc", "DC", usual, 1, MOST_TOTAL)
    return form.blank_stepper("dc", "DC", usual, 1, MOST_TOTAL) if check.kind == "open" else None


def _their_total(book: Skirmish, form: Form) -> int | None:
    first = book.number("die-sides") // 2
    return form.blank_stepper("their-total", "Their total, if rolled", first, -MOST_BONUS, MOST_TOTAL)


def _their_side(book: Skirmish, check: Check, more: MoreOptions, bonus: int, total: int | None) -> Side:
    if "their-total" not in more.form.shown and more.offers("their-total"):
        total = _their_total(book, more.form)
    label = f"They rolled a natural {book.number('die-sides')}"
    is_natural = check.kind == "defence" and more.switch("their-natural", label, anyway=total is not None)
    return Side(
        bonus=bonus,
        advantage=more.switch("their-advantage", "Their advantage"),
        disadvantage=more.switch("their-disadvantage", "Their disadvantage"),
        is_stepped_down=more.switch("their-stepped-down", "Their result drops a step"),
        known=None if total is None else Score(total, is_natural),
    )


def outlook(book: Skirmish, matchup: Matchup) -> tuple[str, str]:
    """The goal, and a few words under it."""
    if matchup.theirs:
        winner = "attacker" if matchup.attacker_wins_ties else "defender"
        return f"Against {side_words(book, matchup.theirs)}", f"The {winner} wins ties"
    span = f"{1 + matchup.mine.bonus} to {book.number('die-sides') + matchup.mine.bonus}"
    if matchup.dc is None:
        return f"Totals {span}", ""
    if matchup.check.kind == "support":
        return f"DC {matchup.dc}", f"Critical at {matchup.dc + book.number('critical-margin')} or more"
    return f"DC {matchup.dc}", f"You can roll {span}"


def labelled_chances(book: Skirmish, matchup: Matchup) -> list[tuple[str, Fraction]]:
    chances, check = matchup.chances(book), matchup.check
    if chances is None:
        return []
    labelled = [(_SUCCESS_LABELS.get(check.kind, "to succeed"), chances.success)]
    if check.is_blow or check.kind == "support":
        labelled.append(("for their critical" if check.is_defending else "for a critical", chances.critical))
    if check.retaliation:
        labelled.append(
            (f"that {'you' if check.is_defending else 'they'} may Retaliate", chances.retaliation)
        )
    return labelled
