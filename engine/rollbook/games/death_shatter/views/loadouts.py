"""The offer of a patron's suggested loadout, in the builder and on the sheet."""

from collections import Counter
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.rules import inventory
from rollbook.games.death_shatter.rules.from_catalog import loadout_of
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views.problems import MAKING
from rollbook.rules.content.starter_kit import KIT_NOTE
from rollbook.rules.play import CommandContext, call
from rollbook.rules.views.components import ChoiceCard
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.screens import Block, Button
from rollbook.rules.words import counted, joined, listing, times


def contents(stats: DeadRingerStats) -> list[str]:
    """For example ["Chainsword", "Stim × 2"], or nothing if no loadout is on offer."""
    names = Counter(each.name for each in loadout_of(stats.book, stats.character))
    return [times(name, count) for name, count in names.items()]


def _name(stats: DeadRingerStats, patron: str) -> str:
    return f"{stats.book.name_at(f'patrons/{patron}')} loadout"


def loadout_form(stats: DeadRingerStats, form: Form) -> Plan:
    character = stats.character
    if form.switch("return", "Give it back"):
        if not character.loadout:
            raise RollbookError("No loadout has been taken, so there is none to give back.")
        return Plan(f"Give back the {_name(stats, character.loadout)}", call(inventory.return_loadout))
    if not (held := contents(stats)):
        raise RollbookError("No loadout is on offer. It needs a patron, and the starter kit to be shown.")
    remarks = [f"It holds {listing(held)}."]
    if character.loadout not in ("", character.patron):
        remarks.append(f"The {_name(stats, character.loadout)} goes back.")
    return Plan(
        f"Take the {_name(stats, character.patron)}", call(inventory.take_loadout), MAKING, remarks=remarks
    )


def with_loadout_swapped(stats: DeadRingerStats, plan: Plan) -> Plan:
    """The builder's choice of a patron, which swaps a loadout that has been taken, and says so."""
    if not (taken := stats.character.loadout):
        return plan
    rule, trial = call(inventory.swap_loadout_after, plan.call), DeadRingerUpdate(stats, CommandContext())
    rule.run(trial)
    if (now := trial.character.loadout) == taken:
        return plan
    in_its_place = f", and you get the {_name(stats, now)}" if now else ""
    remark = f"The {_name(stats, taken)} goes back{in_its_place}."
    return replace(plan, call=rule, remarks=[*plan.remarks, remark], is_quiet=False)


def loadout_block(stats: DeadRingerStats) -> Block:
    """A card that one tap takes, and another gives back."""
    character, listed = stats.character, loadout_of(stats.book, stats.character)
    if not listed:
        return Block()
    is_taken, worth = character.loadout == character.patron, sum(each.price or 0 for each in listed)
    name, is_ours = _name(stats, character.patron), any(each.starter_kit for each in listed)
    if is_taken:
        offer = "You have it. Tap to give it back."
    elif character.loadout:
        offer = f"Tap to take it in place of the {_name(stats, character.loadout)}."
    else:
        offer = "Tap to take it."
    card = ChoiceCard(
        label=name,
        cost="Free",
        detail=joined(
            offer, f"It would cost {counted(worth, 'credit')} in the shop." if worth else "", by=" "
        ),
        changes=contents(stats),
        chosen=is_taken,
        tap=Button(name, "loadout", {"return": int(is_taken)}),
    )
    note = joined(
        "The book leaves your starting gear to the GM, so this costs no credits.",
        KIT_NOTE if is_ours else "",
        by=" ",
    )
    return Block(title="Suggested loadout", note=note, items=[card])
