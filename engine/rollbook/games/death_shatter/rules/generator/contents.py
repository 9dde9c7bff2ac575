"""Fills a layout with names, cairns, foes, traps and loot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import cycle

from rollbook.games.death_shatter.model import DeathShatter, ListedGear
from rollbook.games.death_shatter.model.generator import Difficulty, LabyrinthSize, TrapKind
from rollbook.games.death_shatter.model.labyrinths import (
    ITEM_COLLECTIONS,
    MAX_DC,
    MOST_REWARD,
    MOST_TRAP_DICE,
    LabyrinthPlan,
    Loot,
    Passage,
    Room,
    Trap,
)
from rollbook.games.death_shatter.rules.generator.draws import Draws
from rollbook.games.death_shatter.rules.generator.layout import Layout, Place, lay_out
from rollbook.games.death_shatter.rules.generator.tuning import TunedFight
from rollbook.games.death_shatter.rules.pool_odds import chance_to_meet
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.content.starter_kit import on_offer

# The words for a room's notes, given its fight if there were foes for one, and whether it is the boss's.
FightNotes = Callable[[TunedFight | None, bool], str]


class Furnisher:
    """`party` sets the traps' numbers and the amount of loot, and must not be empty."""

    def __init__(
        self,
        party: Sequence[DeadRingerStats],
        settings: Mapping[str, str],
        seed: int,
        size: LabyrinthSize,
        difficulty: Difficulty,
    ) -> None:
        self.party, self.settings, self.size, self.difficulty = party, settings, size, difficulty
        self.book: DeathShatter = party[0].book
        self.words, self.draws = self.book.game.labyrinth_generator, Draws(seed, "contents")
        self.layout: Layout = lay_out(size, seed)
        self.wage = (self.book.number("lowest-wage") + self.book.number("highest-wage")) // 2
        self.rooms: dict[Place, Room] = {}

    def plan(self, fights: Sequence[TunedFight], notes: FightNotes) -> LabyrinthPlan:
        name = f"{self.draws.one_of(self.words.first_words)} {self.draws.one_of(self.words.second_words)}"
        self._name_rooms()
        self._add_cairns()
        reward = min(
            MOST_REWARD, self.wage * self.difficulty.days_of_pay * (1 + self._add_fights(fights, notes))
        )
        self._add_traps()
        self._add_loot(reward)
        # One loop hides a short cut. Its other end stays open, so no room depends on finding it.
        secret = self.layout.loops[-1][0] if len(self.layout.loops) > 1 else None
        passages = tuple(
            Passage(rooms=(self.rooms[one].id, self.rooms[other].id), secret=at == self._first_way_to(secret))
            for at, (one, other) in enumerate(self.layout.passages)
        )
        return LabyrinthPlan(name=name, rooms=tuple(self.rooms.values()), passages=passages, reward=reward)

    def _first_way_to(self, place: Place | None) -> int | None:
        return next((at for at, (_, end) in enumerate(self.layout.passages) if end == place), None)

    def _change(self, place: Place, **fields: object) -> None:
        self.rooms[place] = replace(self.rooms[place], **fields)  # type: ignore[arg-type]

    def _name_rooms(self) -> None:
        way, words = self.layout.way, self.words
        lists = {way[0]: words.entrances, way[-2]: words.boss_rooms, way[-1]: words.last_rooms}
        ordinary = cycle(self.draws.shuffled(words.rooms.items()))
        for number, place in enumerate(self.layout.places, 1):
            name, text = self.draws.one_of([*lists[place].items()]) if place in lists else next(ordinary)
            self.rooms[place] = Room(
                id=f"room-{number}", name=name, description=text, column=place[0], row=place[1]
            )

    def _add_cairns(self) -> None:
        """The entrance has one, so that there is somewhere to respawn. More are spread along the way."""
        way, ordinary = self.layout.way, self.size.cairns - 1
        for number in range(ordinary):
            self._change(way[number * (len(way) - 3) // max(1, ordinary - 1)], cairn="ordinary")
        self._change(way[-1], cairn="last")

    def _add_fights(self, fights: Sequence[TunedFight], notes: FightNotes) -> int:
        """Gives how many there are before the boss. The room after the entrance is the first to get one."""
        layout, boss = self.layout, fights[-1] if fights else None
        free = [
            place for place in self.draws.shuffled(layout.places[1:-2]) if self.rooms[place].cairn == "none"
        ]
        places = sorted(free, key=lambda place: place != layout.way[1])[: self.size.fights]
        for place, fight in zip(places, cycle(fights[:-1] or [None])):
            self._change(place, foes=fight.foes if fight else (), notes=notes(fight, False))
        self._change(layout.way[-2], boss=True, foes=boss.foes if boss else (), notes=notes(boss, True))
        return len(places)

    def _add_traps(self) -> None:
        """Rooms with no fight get them first."""
        free = [
            place
            for place in self.draws.shuffled(self.layout.places[1:-2])
            if self.rooms[place].cairn == "none"
        ]
        places = sorted(free, key=lambda place: bool(self.rooms[place].notes))[: self.size.traps]
        for place, kind in zip(places, cycle(self.draws.shuffled(self.words.traps))):
            self._change(place, traps=(self._trap(kind),))

    def _trap(self, kind: TrapKind) -> Trap:
        book, party, wanted = self.book, self.party, Fraction(self.difficulty.trap_avoided, 100)

        def chance(dc: int) -> Fraction:
            return sum((chance_to_meet(book, each.pool(kind.pool), dc) for each in party), Fraction()) / len(
                party
            )

        above = next((dc for dc in range(2, MAX_DC) if chance(dc) < wanted), MAX_DC)
        harm = Fraction(sum(each.max_health for each in party) * self.difficulty.trap_harm, 100 * len(party))
        dice = round(2 * harm / (book.number("die-sides") + 1))
        return Trap(
            id="trap-1",
            name=kind.name,
            pool=kind.pool,
            dc=min(above - 1, above, key=lambda dc: abs(chance(dc) - wanted)),
            damage_dice=max(1, min(MOST_TRAP_DICE, dice)),
            energy=kind.energy,
            notes=kind.notes,
        )

    def _add_loot(self, reward: int) -> None:
        """Each side room pays the party a day's wage or two. The last has gear worth up to the reward."""
        book, caches = self.book, cycle(self.draws.shuffled(self.words.caches))
        for place in (*self.layout.side_rooms, self.layout.way[-1]):
            credits = self.draws.between(self.wage // 5, 2 * self.wage // 5) * 5 * len(self.party)
            self._change(
                place, loot=(Loot(id="loot-1", name=next(caches), credits=min(MOST_REWARD, credits)),)
            )
        gear = [
            Loot(id="loot-2", name=entry.name, item=f"{name}/{key}")
            for name in ITEM_COLLECTIONS
            for key, entry in on_offer(book, self.settings, book.collection(name)).items()
            if isinstance(entry, ListedGear) and entry.price and reward // 3 <= entry.price <= reward
        ]
        if gear:
            last = self.layout.way[-1]
            self._change(last, loot=(*self.rooms[last].loot, self.draws.one_of(gear)))
