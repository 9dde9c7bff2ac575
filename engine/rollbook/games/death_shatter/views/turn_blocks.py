"""What heads the GM screen during a member's turn: what they can do in it, and the buttons for that."""

from dataclasses import replace

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views import offers, play_tabs
from rollbook.rules.mechanics import Effect
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted

# The actions of a sheet that a table has under the same name. The others go through `as-member`.
_TABLES_OWN = ("use", "respawn", "go-home")


def use_button(key: str) -> Button:
    return asking("Use a skill", "use", {"member": key})


def _for_member(button: Button, key: str) -> Button:
    if button.action in _TABLES_OWN:
        return replace(button, args={**button.args, "member": key})
    return replace(button, action="as-member", args={**button.args, "member": key, "do": button.action})


def _is_rolled_in_turn_of(session: DeathShatterSession, effect: Effect, key: str) -> bool:
    """Whether another member rolls a held skill again in this member's turn."""
    skill = session.book.record(effect.source) if effect.upkeep_rolls else None
    return isinstance(skill, Skill) and (
        skill.maintained_on == "any-turn" or (skill.maintained_on == "both-turns" and effect.linked_to == key)
    )


def _held_rows(session: DeathShatterSession, key: str) -> list[Item]:
    rows = []
    for update in session.members_with("effects"):
        holder, stats = update.member, update.stats
        for effect in () if stats.is_down else update.character.effects:
            if holder != key and not _is_rolled_in_turn_of(session, effect, key):
                continue
            if buttons := play_tabs.effect_buttons(stats, effect):
                if holder == key and effect.upkeep_rolls:
                    buttons.append(Button("End", "end", {"effect": effect.id}))
                row = play_tabs.effect_row(stats, effect, [_for_member(each, holder) for each in buttons])
                rows.append(
                    row if holder == key else replace(row, label=f"{session.name(holder)}: {row.label}")
                )
    return rows


def _choices(session: DeathShatterSession, key: str) -> tuple[str, list[Button]]:
    stats, name, (left, focus) = session[key].stats, session.name(key), session.actions_left(key)
    if stats.is_down or stats["in-great-cave"]:
        state = "in the Great Cave" if stats["in-great-cave"] else "at zero Resolve"
        ways_back = play_tabs.fallen_block(stats).buttons
        buttons = [replace(_for_member(each, key), is_primary=False) for each in ways_back]
        return f"{name} is {state}, and can take no actions.", buttons
    if cause := stats.cause_of("no-actions"):
        return f"{name} can take no actions, because of {cause}.", []
    kinds = f", and {focus} may be a focus action" if focus else ", for a flash action only" if left else ""
    moving = (
        f"A flash action moves {stats['flash-move']} ft, and a focus action moves {stats['movement']} ft."
    )
    spending = [
        Button(f"Spend a {speed} action", "other-action", {"member": key, "speed": speed})
        for speed, count in (("flash", left), ("focus", focus))
        if count
    ]
    return f"{counted(left, 'action')} left{kinds}. {moving}", [use_button(key), *spending]


def turn_blocks(session: DeathShatterSession, key: str) -> list[Block]:
    note, buttons = _choices(session, key)
    turn = Block(title=f"{session.name(key)}'s turn", note=note, buttons=buttons)
    held = Block(title="Being kept up", items=_held_rows(session, key))
    return [*offers.offer_blocks(session), held, turn]
