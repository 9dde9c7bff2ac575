"""The room that the Gang is in, with a button for each thing that can be done there."""

from collections.abc import Iterator
from dataclasses import replace

from rollbook.games.death_shatter.model.labyrinths import Loot, Trap
from rollbook.games.death_shatter.rules import exploring, labyrinths, room_foes, traps
from rollbook.games.death_shatter.rules.labyrinth_plans import has_set_trap, key_of, loot_left
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.views import check_forms
from rollbook.games.death_shatter.views.exploring_forms import roll_against
from rollbook.games.death_shatter.views.labyrinth_words import (
    RESET_CAUSES,
    left_behind_words,
    loot_words,
    trap_words,
)
from rollbook.games.death_shatter.views.table_screen import cairn_row
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.components import Rating
from rollbook.rules.views.foe_choices import groups_text
from rollbook.rules.views.forms import Form
from rollbook.rules.views.member_rows import tab_button
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted, joined, listing, whole_percent

_CAIRN_ADVICE = {
    "found": "Paying respects restores Resolve and lets the Gang respawn here, but foes and traps come back.",
    "honoured": "The Gang can respawn here. Resting restores Resolve, but foes and traps come back.",
    "locked": "It is locked until the boss is beaten.",
    "dismantled": "It is dismantled.",
}


def fight_button(session: DeathShatterSession) -> Button:
    """With other foes at the table, its form asks what becomes of them."""
    return Button("Start the fight", "fight-room", asks=bool(exploring.other_foes(session)), is_primary=True)


def leave_button(session: DeathShatterSession, label: str) -> Button:
    """It asks first if leaving would seal credits or loot in."""
    is_sealing = labyrinths.can_be_sealed(labyrinths.current(session))
    return Button(label, "leave-labyrinth", asks=is_sealing and bool(left_behind_words(session)))


def way_out_button(session: DeathShatterSession) -> Button:
    """Once every cairn is dismantled, it leads to the foes who bar the way out, or else out."""
    if not (guarded := labyrinths.guarding_the_way_out(session)):
        return replace(leave_button(session, "Leave and seal it"), is_primary=True)
    return Button(f"Go to {guarded[0].name}", "go-to-room", {"room": guarded[0].id}, is_primary=True)


def way_on_button(session: DeathShatterSession) -> Button | None:
    """It leads on if the room has nothing left to do in it, and one open way to a new room."""
    progress, plan, room = exploring.whereabouts(session)
    ways = {each.beyond(room.id) for each in plan.passages_from(room.id)}
    new = [*ways - {*progress.visited, *exploring.hidden_ways(session)}]
    has_more = room.id in progress.cairn_rooms or loot_left(room, progress) or labyrinths.loot(session)
    if has_set_trap(room, progress) or has_more or len(new) != 1:
        return None
    return Button(f"Go to {plan.by_id[new[0]].name}", "go-to-room", {"room": new[0]}, is_primary=True)


class RoomBlocks:
    def __init__(self, session: DeathShatterSession) -> None:
        self.session, self.book = session, session.book
        self.progress, self.plan, self.room = exploring.whereabouts(session)
        self.able = labyrinths.able(session)

    def here(self) -> Block:
        room = self.room
        words = {"Tell the players": room.description, "Your notes": room.notes}
        items = [
            *self._way_out(),
            *(Item(label=label, detail=text) for label, text in words.items() if text),
            *map(self._trap, room.traps),
            *self._foes(),
            *self._credits(),
            *map(self._loot, room.loot),
            *self._cairn(),
        ]
        return Block(title=room.name, items=items, note="" if items else "There is nothing here.")

    def ways_on(self) -> Block:
        items = []
        for passage in self.plan.passages_from(self.room.id):
            room = self.plan.by_id[passage.beyond(self.room.id)]
            is_hidden = room.id in exploring.hidden_ways(self.session)
            seen = "Visited" if room.id in self.progress.visited else "Not visited"
            go = Button("Go", "go-to-room", {"room": room.id})
            find = replace(go, label="They find it", action="find-passage")
            items.append(
                Item(
                    label=room.name,
                    detail=joined("Secret passage" if is_hidden else seen, passage.notes),
                    buttons=[find if is_hidden else go],
                )
            )
        return Block(title="Ways on", items=items)

    def _way_out(self) -> Iterator[Item]:
        if labyrinths.can_be_sealed(self.progress):
            guarded = [room.name for room in labyrinths.guarding_the_way_out(self.session)]
            yield Item(
                label="Every cairn is dismantled",
                detail=f"Leaving seals the labyrinth, and pays {counted(self.plan.reward, 'credit')} each.",
                warning=joined(
                    f"Foes in {listing(guarded)} bar the way out." if guarded else "",
                    left_behind_words(self.session),
                    by=" ",
                ),
                buttons=[way_out_button(self.session)],
            )

    def _foes(self) -> Iterator[Item]:
        session, room = self.session, self.room
        if not (groups := room_foes.standing(session, self.progress, room)):
            back = "They stay beaten." if room.boss else "They come back when the area resets."
            if room.foes:
                yield Item(label=groups_text(session, room.foes), detail=f"Beaten. {back}", is_dim=True)
            return
        is_on = session.table.order and not room_foes.not_seated(self.progress, room)
        cause, start = self.progress.came_back.get(room.id), fight_button(session)
        others = counted(len(exploring.other_foes(session)), "other foe")
        yield Item(
            label=groups_text(session, groups),
            detail=joined(
                "This is the boss's room. Clearing it unlocks the last cairn." if room.boss else "",
                f"Beaten foes are back, because the area reset when {RESET_CAUSES[cause]}." if cause else "",
                by=" ",
            ),
            warning=f"The table has {others}. Starting asks whether they join in." if start.asks else "",
            buttons=[replace(tab_button("Back to the fight", "fight"), is_primary=True)]
            if is_on
            else [start, asking("Real dice", "fight-room"), Button("No fight", "skip-fight")],
        )
        if self.able and not session.table.order:
            alone = replace(start, args={"others": "replace"}) if start.asks else start
            yield Rating(label="How hard is this fight?", after=alone)

    def _chance(self, trap: Trap, key: str) -> str:
        attempt = roll_against(self.session, Form({}), key, trap, trap.pool).attempt
        chance = check_forms.main_chance(self.book, attempt) if attempt else None
        return "" if chance is None else whole_percent(chance)

    def _trap(self, trap: Trap) -> Item:
        session, faced = self.session, self.progress.sprung.get(key_of(self.room, trap))
        own, words = {"trap": trap.id}, trap_words(self.book, trap, self.progress.dc_shift)
        if faced == ():
            again = Button("Set it again", "disarm-trap", {**own, "set": 1})
            return Item(
                label=trap.name, detail="Disarmed until the area resets.", is_dim=True, buttons=[again]
            )
        can_roll = traps.check_against_traps(self.book, trap.pool) is not None
        rolls = [
            Button(session.name(key), "face-trap", {**own, "member": key}, hint=self._chance(trap, key))
            for key in self.able
            if can_roll and key not in (faced or ())
        ]
        names = [session.name(key) for key in faced or () if key in session.table.members]
        state = f"Sprung by {listing(names)}." if names else "Tap whoever sets it off." if rolls else ""
        others = [asking("Other roll", "face-trap", own), Button("Disarm", "disarm-trap", own)]
        return Item(
            label=f"Trap: {trap.name}",
            detail=joined(f"{words}.", trap.notes, state, by=" "),
            buttons=[*rolls, *(others if faced is None else others[:1] if rolls else ())],
        )

    def _loot(self, loot: Loot) -> Item:
        words, own = loot_words(self.book, loot), {"loot": loot.id}
        if key_of(self.room, loot) in self.progress.looted:
            return Item(label=loot.name, detail="Taken.", is_dim=True)
        if not exploring.is_carried(loot):
            return Item(label=loot.name, detail=words, buttons=[Button("Share out", "take-loot", own)])
        return Item(
            label=loot.name,
            detail=joined(words and f"{words}.", "Tap whoever takes it.", by=" "),
            link=loot.item if loot.item and self.book.record(loot.item) else "",
            buttons=[
                Button(self.session.name(key), "take-loot", {**own, "member": key}) for key in self.able
            ],
        )

    def _credits(self) -> Iterator[Item]:
        session = self.session
        if credits := labyrinths.loot(session):
            label = f"{counted(credits, 'credit')} from beaten foes"
            yield Item(label=label, buttons=[Button("Share out", "share-spoils")])
        for key in labyrinths.present(session):
            for pile in session[key].character.dropped_credits:
                if self.progress.piles.get(pile.id) == self.room.id:
                    yield Item(
                        label=f"{session.name(key)}'s dropped {counted(pile.credits, 'credit')}",
                        buttons=[Button("Pick up", "pick-up", {"member": key, "pile": pile.id})],
                    )

    def _cairn(self) -> Iterator[Item]:
        progress = self.progress
        if self.room.id in progress.cairn_rooms:
            number = progress.cairn_rooms.index(self.room.id) + 1
            row, state = cairn_row(progress, number), progress.cairns[number - 1]
            yield replace(
                row,
                label="The last cairn" if self.room.cairn == "last" else "Cairn",
                detail="While it is hacked, no cairn works."
                if progress.hacked == number
                else _CAIRN_ADVICE[state],
                link="rules/cairns",
            )
