"""How the simulator plays Skirmish. `views/tactics.py` says the same in words."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import starmap
from typing import NamedTuple, cast

from rollbook.games.skirmish.model import Move, Skirmish
from rollbook.games.skirmish.rules import events, legality, table_moves
from rollbook.games.skirmish.rules.events import Shift
from rollbook.games.skirmish.rules.move_roles import Repertoire, repertoire, roles
from rollbook.games.skirmish.rules.rolls import FallenDice
from rollbook.games.skirmish.rules.shifts import Shifts
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.table import SkirmishSession, is_tied_to_target
from rollbook.games.skirmish.rules.update import SkirmishUpdate
from rollbook.games.skirmish.rules.usual_use import roll_marks, usual_use
from rollbook.rules import simulation
from rollbook.rules.mechanics import Stats, limits
from rollbook.rules.mechanics.sharing_stats import shared
from rollbook.rules.play import call
from rollbook.rules.play.commands import Update

# Homebrew could give extra actions, or answer a reaction with a reaction, for ever.
MOST_MOVES_A_TURN = 20
MOST_KNOWN_OPTIONS = 20_000

Fight = simulation.Fight[SkirmishSession]
# Moves with their targets, the best first.
Choices = Iterator[tuple[Move, str]]


class _Option(NamedTuple):
    """A command that is ready to make. `worth` is its chance to work, times its damage if it has any."""

    command: simulation.Move
    worth: float
    # Decides between attacks that are worth the same, as when none of them can miss.
    bonus: int


class SkirmishTactician(simulation.Tactician[SkirmishSession]):
    session_type = SkirmishSession
    book: Skirmish

    def __init__(self, book: Skirmish) -> None:
        super().__init__(book)
        self._roles = roles(book)
        self._ranked: dict[Hashable, list[tuple[Move, str]]] = {}
        self._options: dict[Hashable, _Option] = {}

    def take_turn(self, fight: Fight, key: str) -> None:
        session = fight.session
        self._play_turn(fight, key)
        # The last of a side to fall may get up again as the turn ends.
        while fight.is_over and any(_will_get_up(session[each].stats) for each in session.table.order):
            if session.table.round > simulation.MOST_ROUNDS or not fight.next_turn():
                return
            self._play_turn(fight, session.table.turn)

    def supplies(self, stats: Stats) -> Mapping[str, int]:
        return _uses_left(cast(SkirmishStats, stats))

    def _play_turn(self, fight: Fight, key: str) -> None:
        session = fight.session
        for event in session.context.events:
            if type(event) is events.MoveMade and event.is_automatic:
                fight.count_use(event.member, self.book.moves[event.move].address)
        update, interrupter = session[key], session.interrupter()
        for _ in range(MOST_MOVES_A_TURN):
            if fight.is_over:
                return
            if session.table.offers and self._react(fight):
                interrupter = session.interrupter()
            elif interrupter:
                interrupter = session.interrupter() if self._act(fight, interrupter) else None
            elif (
                (update.character.has_acted and not update.character.extra_actions)
                or update.stats.is_down
                or not self._act(fight, key)
            ):
                return

    # Actions.

    def _act(self, fight: Fight, key: str) -> bool:
        return any(starmap(partial(self._try, fight, key), self._choices(fight, key)))

    def _choices(self, fight: Fight, key: str) -> Choices:
        stats, stance, target = fight.session[key].stats, fight.tactics_of(key).stance, fight.target_for(key)
        own = repertoire(stats)
        if own.free:
            yield from self._aimed(fight, key, own.free, target)
        if stance != "reckless" and own.healing:
            yield from self._healing(fight, key, own)
        for move, is_for_attacks in () if stats.character.extra_actions else own.extra_actions:
            if stance != ("guarded" if is_for_attacks else "reckless"):
                yield move, ""
        if stance != "reckless" and own.setting_off:
            yield from self._aimed(fight, key, own.setting_off, target)
        known_as = key, target, _attack_marks(stats), roll_marks(fight.session[target].stats)
        if known_as not in self._ranked:
            ranked = sorted(
                own.attacks, key=lambda move: self._option(fight, key, move, target)[1:], reverse=True
            )
            self._ranked[known_as] = [(move, target) for move in ranked]
        yield from self._ranked[known_as]
        yield from self._aimed(fight, key, own.effects, target)

    def _healing(self, fight: Fight, key: str, own: Repertoire) -> Choices:
        """Only a move with no target heals its user, since the book does not say that the others can.

        One with no limit is tried on the standing once a fight, or healers could keep it going for ever.
        """
        session, stats = fight.session, fight.session[key].stats
        side = {each: session[each].stats for each in session.table.order if session.are_allies(key, each)}
        hurt = (each for each, ally in side.items() if ally.health < ally.max_health)
        for ally in sorted(hurt, key=lambda each: (each == key, side[each].health)):
            patient = side[ally]
            for move, is_for_the_standing in own.healing:
                is_wanted = patient.is_down or (is_for_the_standing and (key, move.id) not in fight.memory)
                name = patient.character.name or ally
                if (
                    is_wanted
                    and move.has_target != (ally == key)
                    and _may_heal(stats, move.id, patient.health, name)
                ):
                    if not (patient.is_down or move.all_limits):
                        fight.memory[key, move.id] = True
                    yield move, ally if move.has_target else ""

    def _aimed(self, fight: Fight, key: str, moves: Iterable[Move], enemy: str) -> Choices:
        """A friendly move goes to the ally who attacks best. Nobody is given what they already have."""
        session = fight.session
        for move in moves:
            bearers: Sequence[str] = [enemy] if move.has_target else [key]
            if move.has_target and move.is_friendly:
                others = (each for each in fight.allies(key) if each != key)
                bearers = sorted(others, key=lambda each: -repertoire(session[each].stats).attack_bonus)
            started = {each.starts for each in move.effects_on("success") if each.starts}
            for bearer in bearers:
                held = () if self._roles[move.id] == "attack" else session[bearer].character.effects
                if not any(each.source == move.address or each.condition in started for each in held):
                    yield move, bearer if move.has_target else ""

    def _try(self, fight: Fight, key: str, move: Move, target: str) -> bool:
        """Gives False if the rules object."""
        session = fight.session
        if (
            target
            and session[key].character.effects
            and (taunt := table_moves.restriction(session, key, move))
        ):
            target = taunt.caused_by
        return fight.do(self._option(fight, key, move, target).command)

    def _option(self, fight: Fight, key: str, move: Move, target: str) -> _Option:
        session = fight.session
        known_as = (
            key,
            move.id,
            target,
            roll_marks(session[key].stats),
            target and roll_marks(session[target].stats),
        )
        if known := self._options.get(known_as):
            return known
        if len(self._options) > MOST_KNOWN_OPTIONS:
            self._options.clear()
            self._ranked.clear()
        use = usual_use(session, key, move, target)
        chances = use.matchup.chances(self.book) if use.matchup and self._roles[move.id] == "attack" else None
        damage = use.matchup.damage if use.matchup else self.book.damage_of(move)
        args: dict[str, object] = {"member": key, "skill": move.id}
        args |= ({"target": target} if target else {}) | ({"best": 1} if move.checks else {})
        command = simulation.Move(
            call(table_moves.use_at_table, use), "use", args.copy, key, [(key, move.address)]
        )
        known = self._options[known_as] = _Option(
            command,
            float(chances.success if chances else 1) * (damage or 1),
            use.matchup.mine.bonus if use.matchup else 0,
        )
        return known

    # Reactions.

    def _react(self, fight: Fight) -> bool:
        for offer in fight.session.open_offers():
            move, key = self.book.moves[offer.move], offer.member
            role, is_reckless = self._roles[move.id], fight.tactics_of(key).stance == "reckless"
            if role not in ("attack", "effect", "extra-actions") and (role != "healing" or is_reckless):
                continue
            if not move.has_target:
                target = ""
            elif move.is_friendly:
                target = key
            else:
                is_standing = offer.target in fight.enemies(key)
                target = offer.target if is_standing or is_tied_to_target(move) else fight.target_for(key)
            if self._try(fight, key, move, target):
                return True
        return False

    def rerolls(self, fight: Fight, update: Update, roll: object) -> Iterable[int]:
        fallen, possible = cast(tuple[FallenDice, Shifts], roll)
        if "shifters" not in fight.memory:
            fight.memory["shifters"] = [
                each for _, each in fight.session.everyone() if each.stats.shifting_moves
            ]
        shifters = cast(list[SkirmishUpdate], fight.memory["shifters"])
        if (
            shifters
            and fallen.matchup.check.kind == "attack"
            and any(repertoire(each.stats).can_shift for each in shifters)
        ):
            return self._shifts(fight, update.member, fallen, possible)
        return ()

    def _shifts(self, fight: Fight, attacker: str, fallen: FallenDice, possible: Shifts) -> Iterator[int]:
        """A shift is spent on the first attack whose result it turns in its side's favour."""

        def turns_it(shift: Shift) -> bool:
            wants_a_hit = fight.session.are_allies(shift.member, attacker)
            if fight.tactics_of(shift.member).stance == ("guarded" if wants_a_hit else "reckless"):
                return False
            return self._hits(fallen) != wants_a_hit == self._hits(fallen.shifted([shift]))

        while shift := next(filter(turns_it, possible.usable()), None):
            fallen = fallen.shifted([shift])
            fight.count_use(shift.member, self.book.moves[shift.move].address)
            yield shift.number or 0

    def _hits(self, fallen: FallenDice) -> bool:
        judged = fallen.judge(self.book)
        return bool(judged and judged.succeeded)


@shared
def _attack_marks(stats: SkirmishStats) -> str:
    """Equal for two states of a character in which the same attacks rank the same way."""
    return repr((roll_marks(stats), *(move.id for move in repertoire(stats).attacks)))


@shared
def _may_heal(stats: SkirmishStats, move_id: str, health: int, name: str) -> bool:
    move = stats.book.moves[move_id]
    return not (legality.healing_problems(stats, move, health) or legality.repeat_problems(stats, move, name))


@shared
def _uses_left(stats: SkirmishStats) -> dict[str, int]:
    """By name, for each move that is limited by the combat or by the day."""
    return {
        move.name: limits.uses_left(stats, limit, move.id)
        for move in stats.own_moves
        for limit in move.all_limits
        if limit.per in ("fight", "day") and not limit.per_target
    }


def _will_get_up(stats: SkirmishStats) -> bool:
    return stats.is_down and bool(legality.on_offer(stats))


TACTICIAN = SkirmishTactician
