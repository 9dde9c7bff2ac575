"""One simulated fight, and what a game supplies to play it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from rollbook.rules.content import Rulebook
from rollbook.rules.content.tactics import Tactics
from rollbook.rules.mechanics import Stats
from rollbook.rules.play import CharacterUpdate, RuleCall, Table, TableSession, call
from rollbook.rules.play.commands import Command, Update
from rollbook.rules.simulation.context import IllegalMove, SimulatedContext
from rollbook.rules.simulation.tally import Tally

MOST_ROUNDS = 30
# What a member follows who has no tactics of their own.
PARTY_TACTICS = Tactics(targets="weakest")
FOE_TACTICS = Tactics()

SessionT = TypeVar("SessionT", bound=TableSession[CharacterUpdate])


class Move(NamedTuple):
    """One command. `action` and `args` are what a `table.do` request would send to make the same `call`.

    `args` is called only for a fight that is recorded. `uses` lists a member and an address for each entry
    that the move uses, such as the attacker's skill and the target's reaction.
    """

    call: RuleCall
    action: str
    args: Callable[[], Mapping[str, object]] = dict
    actor: str = ""
    uses: Sequence[tuple[str, str]] = ()


class Tactician(Generic[SessionT]):
    """Chooses every member's moves. Each game has a subclass, and one instance serves many fights."""

    session_type: type[SessionT]

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._kinds: dict[object, Stats] = {}

    def first_of_its_kind(self, stats: Stats) -> Stats:
        if stats not in self._kinds:
            self._kinds[stats] = self._kinds.setdefault(repr(stats.character.with_fields(name="")), stats)
        return self._kinds[stats]

    def take_turn(self, fight: "Fight[SessionT]", key: str) -> None:
        """Makes the moves of one member's turn with `fight.do`, and the reactions to them.

        It is also called for one of the party who is down, since they keep their turn.
        """
        raise NotImplementedError

    def can_attack(self, fight: "Fight[SessionT]", key: str) -> bool:
        """Where this can be False, the game's `views/tactics.py` has `HOW_TO_ARM`, which says what to do."""
        return True

    def rerolls(self, fight: "Fight[SessionT]", update: Update, roll: object) -> Iterable[int]:
        """What is tapped after a roll. `roll` is whatever the game's rule gave to `Update.rerolls_for`."""
        return ()

    def supplies(self, stats: Stats) -> Mapping[str, int]:
        """By name, how much a character has of each thing that a fight can use up, such as Karma.

        Only the difference over a fight counts, and a name that is left out stands at 0.
        """
        return {}


_START = Move(call(lambda session: session.start_fight()), "start-fight")
_NEXT_TURN = Move(call(lambda session: session.next_turn()), "next-turn")


class Fight(Generic[SessionT]):
    """Plays a table's fight from initiative to its end, and adds what happens to a tally.

    A fight that `is_recorded` keeps its `commands`, which replay it as requests.
    """

    def __init__(
        self,
        tactician: Tactician[SessionT],
        table: Table,
        seed: int,
        tally: Tally,
        *,
        is_recorded: bool = False,
    ) -> None:
        self.tactician, self._tally, self._is_recorded = tactician, tally, is_recorded
        self.random = Random(seed)
        self._context = SimulatedContext(
            self.random,
            lambda update, roll: tactician.rerolls(self, update, roll),
            is_recorded=is_recorded,
        )
        self.session = tactician.session_type(tactician.book, table, self._context)
        self.commands: list[Command] = []
        # For a tactician to remember things in, until this fight ends.
        self.memory: dict[object, object] = {}
        self._moves_made = 0
        self._is_foe = {key: member.is_foe for key, member in table.members.items()}
        self._updates = self.session.decode_members()
        # Each member's stats as the last command left them.
        self._stats = {key: update.stats for key, update in self._updates.items()}
        self._at_start = dict(self._stats)
        self._likes = {key: tactician.first_of_its_kind(stats) for key, stats in self._stats.items()}
        self._fallen: set[str] = set()
        self._list_standing()

    # What a tactician asks.

    def enemies(self, key: str) -> Sequence[str]:
        """Those of the other side who are standing, in the order that they were seated."""
        return self._standing[not self._is_foe[key]]

    def allies(self, key: str) -> Sequence[str]:
        """Those of a member's own side who are standing, with the member among them."""
        return self._standing[self._is_foe[key]]

    def tactics_of(self, key: str) -> Tactics:
        return self._stats[key].character.tactics or (FOE_TACTICS if self._is_foe[key] else PARTY_TACTICS)

    def like(self, key: str) -> Stats:
        """A member's stats as the fight began. Foes who differ only in name share them, and their plans."""
        return self._likes[key]

    def target_for(self, key: str) -> str:
        """The enemy whom a member's tactics pick, at random among equals. The fight must not be over."""
        enemies, targets = self.enemies(key), self.tactics_of(key).targets
        if targets != "anyone":
            health = {each: self._stats[each].health for each in enemies}
            wanted = (min if targets == "weakest" else max)(health.values())
            enemies = [each for each in enemies if health[each] == wanted]
        return enemies[int(self.random.random() * len(enemies))]

    def do(self, move: Move) -> bool:
        """Makes a move and gives True, or gives False and changes nothing if the rules object to it."""
        session, context, table = self.session, self._context, self.session.table
        context.begin(f"move-{self._moves_made + 1}")
        try:
            move.call.run(session)
            session.end_command()
        except IllegalMove:
            session.table = table
            for key, update in self._updates.items():
                update.stats, update.character = self._stats[key], self._stats[key].character
            return False
        self._moves_made += 1
        self._count(move)
        if self._is_recorded:
            self.commands.append(
                Command(
                    command_id=context.command_id,
                    actor=move.actor,
                    action=move.action,
                    args=move.args(),
                    dice=tuple(context.throws),
                    rerolls=tuple(context.chosen_rerolls),
                )
            )
        return True

    def next_turn(self) -> bool:
        return self.do(_NEXT_TURN)

    def count_use(self, key: str, address: str) -> None:
        """Counts an entry that no `Move.uses` lists, such as one that the rules set off by themselves."""
        self._tally.used[key, address] += 1

    # Playing it.

    def turns(self) -> Iterator[None]:
        """Plays the fight, and pauses after each turn so that a page can answer a tap."""
        self.do(_START)
        while not self.is_over and self.session.table.round <= MOST_ROUNDS:
            self.tactician.take_turn(self, self.session.table.turn)
            if not (self.is_over or self.do(_NEXT_TURN)):
                break
            yield
        self._count_result()

    def _list_standing(self) -> None:
        standing = [key for key, stats in self._stats.items() if not stats.is_down]
        self._standing = [[key for key in standing if self._is_foe[key] == side] for side in (False, True)]
        self.is_over = not all(self._standing)

    def _count(self, move: Move) -> None:
        tally, known = self._tally, self._stats
        for use in move.uses:
            tally.used[use] += 1
        for key, update in self._updates.items():
            if update.stats is not known[key]:
                before, after = known[key], update.stats
                known[key] = after
                if after.health != before.health:
                    # In some games health goes below 0, and that part of a blow is overkill.
                    self._count_loss(key, max(0, before.health) - max(0, after.health), move.actor)
                if after.is_down != before.is_down:
                    self._fallen.update([key] if after.is_down else ())
                    self._list_standing()

    def _count_loss(self, key: str, lost: int, actor: str) -> None:
        if lost < 0:
            self._tally.healed[key] -= lost
        elif lost:
            self._tally.taken[key] += lost
            if actor and self._is_foe[actor] != self._is_foe[key]:
                self._tally.dealt[actor] += lost

    def _count_result(self) -> None:
        """A fight in which both sides fall is lost."""
        tally, (party, foes) = self._tally, self._standing
        tally.fights += 1
        tally.wins += bool(party and not foes)
        tally.losses += not party
        tally.fights_with_a_fall += not all(map(self._is_foe.__getitem__, self._fallen))
        tally.rounds[min(MOST_ROUNDS, self.session.table.round)] += 1
        tally.falls.update(self._fallen)
        for key, stats in self._stats.items():
            had, left = self.tactician.supplies(self._at_start[key]), self.tactician.supplies(stats)
            for name in {**had, **left}:
                if (spent := had.get(name, 0) - left.get(name, 0)) > 0:
                    tally.spent[key, name] += spent
