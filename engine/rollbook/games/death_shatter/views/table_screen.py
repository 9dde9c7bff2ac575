"""Death:Shatter's parts of the GM screen: a member's turn, the labyrinth and the world."""

from dataclasses import replace

from rollbook.games.death_shatter.rules.labyrinths import (
    CAIRN_ACTIONS,
    able,
    can_respawn,
    loot,
    present,
    respawn_cairns,
)
from rollbook.games.death_shatter.rules.reputation import reputation
from rollbook.games.death_shatter.rules.state import Labyrinth
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views import items, turn_blocks
from rollbook.games.death_shatter.views.problems import CAIRN_STATES
from rollbook.games.death_shatter.views.table_forms import cover_words
from rollbook.games.death_shatter.views.wording import course_name
from rollbook.rules.views.blocks import asking, stepped
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted, joined, signed

_RESPAWN_ALL = asking("Respawn all", "respawn-all")
_CAIRN_BUTTONS = {
    "honour": "Pay respects",
    "hack": "Hack",
    "unplug": "Stop hacking",
    "dismantle": "Dismantle",
    "unlock": "Unlock",
}


def row_details(stats: DeadRingerStats) -> tuple[list[str], str, str]:
    warning = joined(
        "In the Great Cave" if stats["in-great-cave"] else "",
        f"Bad Luck {stats['bad-luck']}" if stats["bad-luck"] else "",
        *(f"{weapon.name}: {weapon.fault}" for weapon in stats.character.weapons if weapon.fault),
    )
    return [f"Armor {stats['armor']}"], warning, items.page_of(stats.book, stats.character)


def seated_details(session: DeathShatterSession, key: str) -> list[str]:
    """A foe's armor is shown with the labyrinth's DC shift, as the Gang's attacks meet it."""
    armor, labyrinth = session.armor_of(key), session.table.labyrinth
    shift = labyrinth.dc_shift if labyrinth and session.is_foe(key) else 0
    shifted = f" ({max(0, armor + shift)} with the DC shift)" if shift else ""
    boss = "Boss" if session[key].stats.character.is_boss else ""
    is_waiting = labyrinth and key in labyrinth.woke_in
    waiting = "At a cairn until the fight ends" if is_waiting else ""
    return list(filter(None, [waiting, cover_words(session, key), boss, f"Armor {armor}{shifted}"]))


def row_button(session: DeathShatterSession, actor: str, key: str) -> Button | None:
    if session.is_down(key) or session.is_down(actor):
        return None
    if session.are_allies(key, actor):
        can_act = key == actor and not session[actor].stats.cause_of("no-actions")
        return asking("Skill", "use", {"member": key}) if can_act else None
    if any(map(session[actor].stats.facing(key).cause_of, ("no-actions", "no-attacks", "no-harm"))):
        return None
    return asking("Attack", "attack", {"member": actor, "target": key})


def fallen_button(session: DeathShatterSession, key: str) -> Button | None:
    """The other ways back, such as going home, are on the member's sheet."""
    stats, own = session[key].stats, {"member": key}
    if session.is_foe(key):
        return None
    if stats["in-great-cave"]:
        return asking("Wake", "as-member", {**own, "do": "leave-cave"})
    if stats["barred-from-cairns"]:
        return asking("Great Cave", "as-member", {**own, "do": "enter-cave"})
    # A table that keeps no labyrinths may have a cairn that the screen does not know of.
    keeps_labyrinths = session.table.labyrinth or session.table.left_labyrinths or session.table.sealed
    if keeps_labyrinths and not respawn_cairns(session):
        return asking("Go home", "go-home", own)
    return asking("Respawn", "respawn", own)


def member_buttons(session: DeathShatterSession, key: str) -> list[Button]:
    is_boss = session[key].character.is_boss
    marking = Button(
        "Not a boss" if is_boss else "Mark as a boss", "boss", {"member": key, "boss": int(not is_boss)}
    )
    can_be_boss = session.is_foe(key) and session.table.labyrinth
    return [turn_blocks.use_button(key), *([marking] if can_be_boss else [])]


def cairn_row(labyrinth: Labyrinth, number: int) -> Item:
    state, is_hacked = labyrinth.cairns[number - 1], labyrinth.hacked == number
    labels = {**_CAIRN_BUTTONS, "honour": "Rest"} if state == "honoured" else _CAIRN_BUTTONS
    return Item(
        label=f"Cairn {number}",
        detail="being hacked" if is_hacked else CAIRN_STATES[state],
        is_dim=state == "dismantled",
        buttons=[
            Button(labels[each], "cairn", {"cairn": number, "deed": each})
            for each in (("unplug",) if is_hacked else CAIRN_ACTIONS[state])
        ],
    )


def fallen_rows(session: DeathShatterSession) -> list[Item]:
    labyrinth = session.table.labyrinth
    has_cairn = respawn_cairns(session) or not (labyrinth and labyrinth.plan)
    return [
        Item(
            label=f"{session.name(key)} is at zero Resolve",
            buttons=[
                *([asking("Respawn", "respawn", {"member": key})] if has_cairn else []),
                Button("Go home", "go-home", {"member": key}),
            ],
        )
        for key in session.lined_up(foes=False)
        if session.is_down(key) and not session[key].stats["in-great-cave"]
    ]


def fallen_blocks(session: DeathShatterSession) -> list[Block]:
    """In a labyrinth with a map, every way back for those who have fallen."""
    if not (session.table.labyrinth and session.table.labyrinth.plan and (rows := fallen_rows(session))):
        return []
    has_cairn, fallen = respawn_cairns(session), can_respawn(session)
    note = "The Gang has paid respects at no standing cairn, so nobody can respawn."
    buttons = [_RESPAWN_ALL] if has_cairn and fallen[1:] else []
    return [Block(title="Fallen", note="" if has_cairn else note, items=rows, buttons=buttons)]


def way_back_button(session: DeathShatterSession) -> Button | None:
    """The next step for those who have fallen, if anyone has."""
    if respawn_cairns(session) and can_respawn(session)[1:]:
        return replace(_RESPAWN_ALL, is_primary=True)
    key = next(filter(session.is_down, present(session)), None)
    if key and (button := fallen_button(session, key)):
        return replace(button, label=f"{session.name(key)}: {button.label}", is_primary=True)
    return None


def instead_of_next_turn(session: DeathShatterSession) -> Button | None:
    """In a labyrinth, a fight that nobody is left standing in goes no further."""
    return way_back_button(session) if session.table.labyrinth and not able(session) else None


def counts(labyrinth: Labyrinth) -> list[Item]:
    """What the GM goes by to set the DC shift, and the shift itself."""
    so_far = {
        "Resets": labyrinth.resets,
        "Respawns": labyrinth.respawns,
        "Dismantled": labyrinth.cairns.count("dismantled"),
    }
    advice = (
        "The book gives no amount for respawning or dismantling, so the GM sets it. "
        "It is added to the DCs that the Gang rolls against, and to foes' armor."
    )
    shift = stepped(
        Item(label="DC shift", value=signed(labyrinth.dc_shift), detail=advice),
        "shift-dcs",
        {"by": -1},
        {"by": 1},
    )
    return [*(Item(label=label, value=str(count)) for label, count in so_far.items()), shift]


def unmapped_blocks(session: DeathShatterSession, labyrinth: Labyrinth) -> list[Block]:
    """For a labyrinth that is only a count of cairns."""
    piles = [
        Item(
            label=f"{session.name(key)}'s {counted(pile.credits, 'credit')}",
            buttons=[Button("Pick up", "as-member", {"member": key, "do": "collect", "pile": pile.id})],
        )
        for key in session.lined_up(foes=False)
        for pile in session[key].character.dropped_credits
    ]
    return [
        Block(
            title=labyrinth.name, items=[cairn_row(labyrinth, at + 1) for at in range(len(labyrinth.cairns))]
        ),
        Block(title="Waiting to respawn or be picked up", items=[*fallen_rows(session), *piles]),
        Block(title="So far", items=counts(labyrinth), buttons=[asking("Seal it", "seal")]),
    ]


def _holdings(stats: DeadRingerStats) -> str:
    course = stats.character.course
    training = f"{course_name(stats.book, course)} in {counted(course.days_left, 'day')}" if course else ""
    return joined(counted(stats["shards"], "Shard"), counted(stats["credits"], "credit"), training)


def world_tab(session: DeathShatterSession) -> list[Block]:
    table, book, party = session.table, session.book, session.lined_up(foes=False)
    credits = loot(session)
    standings = [
        Item(
            label=name,
            detail=", ".join(
                f"{session.name(key)} {signed(reputation(session[key].stats, circle))}" for key in party
            ),
            tap=asking(name, "reputation", {"with": circle}),
        )
        for circle, name in book.circles.items()
    ]
    soul = [
        Item(
            label="Given so far",
            value=f"{table.gifts:,}",
            detail="In credits, counting each Shard at its price",
        ),
        Item(
            label="Wholeness",
            value="–" if table.wholeness is None else f"{table.wholeness}%",
            detail="The book gives no formula for this, so the GM sets it",
            tap=asking("Wholeness", "wholeness"),
        ),
    ]
    is_capped = any(
        each.capped_by and table.setting(book, each.capped_by) == "capped"
        for each in book.game.energy_types.values()
    )
    cap = Item(
        label="Most turns that Fire can last",
        value=str(table.fire_cap or "not set"),
        tap=asking("Cap", "cap-fire"),
    )
    return [
        Block(
            title=f"Day {table.day + 1}",
            note=f"Defeated foes dropped {counted(credits, 'credit')}, not yet awarded." if credits else "",
            items=[Item(label=session.name(key), detail=_holdings(session[key].stats)) for key in party],
            buttons=[asking("Award", "award"), asking("Pass days", "pass-days")],
        ),
        Block(title="The World Soul", items=soul, buttons=[asking("Make a gift", "gift")]),
        Block(title="Reputation", items=standings),
        Block(items=[cap] if is_capped else []),
    ]
