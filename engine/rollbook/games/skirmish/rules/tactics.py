"""How the simulator plays Skirmish. `views/tactics.py` says the same in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from rollbook.games.skirmish.model import Move, Skirmish
from rollbook.games.skirmish.rules import events, legality, table_moves
from rollbook.games.skirmish.rules.events import Shift
from rollbook.games.skirmish.rules.move_roles import Role, roles
from rollbook.games.skirmish.rules.rolls import FallenDice
from rollbook.games.skirmish.rules.shifts import Shifts
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.table import SkirmishSession, is_tied_to_target
from rollbook.games.skirmish.rules.usual_use import usual_use
from rollbook.rules import simulation
from rollbook.rules.mechanics import Stats, limits
from rollbook.rules.play import call
from rollbook.rules.play.commands import Update

# Homebrew could give extra actions, or answer a reaction with a reaction, for ever.
MOST_MOVES_A_TURN = 20

Fight = simulation.Fight[SkirmishSession]


class _Option(NamedTuple):
    """A command that is ready to make. `worth` is its chance to work, times its damage if it has any."""

    command: simulation.Move
    worth: float


class SkirmishTactician(simulation.Tactician[SkirmishSession]):
    session_type = SkirmishSession
    book: Skirmish

    def __init__(self, book: Skirmish) -> None:
        super().__init__(book)
        self._roles = roles(book)
        self._moves: dict[tuple[str, bool], dict[str, list[Move]]] = {}

    def take_turn(self, fight: Fight, key: str) -> None:
        session = fight.session
        self._play_turn(fight, key)
        # The last of a side to fall may get up again as the turn ends.
        while fight.is_over and any(map(_will_get_up, (session[each].stats for each in session.table.order))):
            if session.table.round > simulation.MOST_ROUNDS or not fight.next_turn():
                return
            self._play_turn(fight, session.table.turn)

    def supplies(self, stats: Stats) -> Mapping[str, int]:
        """The uses that are left of each move that is limited by the combat or by the day."""
        return {
            move.name: limits.uses_left(stats, limit, move.id)
            for move in cast("SkirmishStats", stats).own_moves
            for limit in move.all_limits
            if limit.per in ("fight", "day") and not limit.per_target
        }

    def _play_turn(self, fight: Fight, key: str) -> None:
        session = fight.session
        for event in session.context.events:
            if isinstance(event, events.MoveMade) and event.is_automatic:
                fight.count_use(event.member, self.book.moves[event.move].address)
        done: set[str] = set()
        for _ in range(MOST_MOVES_A_TURN):
            if fight.is_over:
                return
            if session.table.offers and self._react(fight):
                continue
            actor = session.interrupter() or key
            fighter = session[actor].character
            if actor in done or session.is_down(actor) or (fighter.has_acted and not fighter.extra_actions):
                return
            if not any(self._try(fight, actor, *each) for each in self._choices(fight, actor)):
                done.add(actor)

    def _own(self, stats: SkirmishStats, role: Role) -> Sequence[Move]:
        """The character's moves with this role that need no trigger."""
        kind = stats.character.profession, bool(stats["dogs"])
        if kind not in self._moves:
            found = self._moves.setdefault(kind, {})
            for move in (each for each in stats.own_moves if not each.trigger):
                found.setdefault(self._roles[move.id], []).append(move)
        return self._moves[kind].get(role, ())

    # Actions.

    def _choices(self, fight: Fight, key: str) -> Iterator[tuple[Move, str]]:
        """Each move with its target, the best first. The first that the rules allow is made."""
        stats, stance = fight.session[key].stats, fight.tactics_of(key).stance
        target = fight.target_for(key)
        attacks = [move for move in self._own(stats, "attack") if legality.can_use(stats, move)]
        attacks.sort(key=lambda move: (move.takes_action, -self._option(fight, key, move, target).worth))
        effects = self._own(stats, "effect")
        yield from self._effects(fight, key, (each for each in effects if not each.takes_action), target)
        yield from ((move, target) for move in attacks if not move.takes_action)
        if stance != "reckless":
            yield from self._healing(fight, key, attacks)
        for move in self._own(stats, "extra-actions"):
            only = move.extra_actions and move.extra_actions.only
            is_for_attacks = only is None or any(only in each.tags for each in attacks)
            if stance != ("guarded" if is_for_attacks else "reckless") and not stats.character.extra_actions:
                yield move, ""
        if stance != "reckless":
            yield from self._effects(fight, key, (each for each in effects if _sets_off(stats, each)), target)
        yield from ((move, target) for move in attacks if move.takes_action)
        best_first = sorted(effects, key=lambda move: -_bonus(stats, move))
        yield from self._effects(fight, key, best_first, target)

    def _healing(self, fight: Fight, key: str, attacks: Sequence[Move]) -> Iterator[tuple[Move, str]]:
        """Anyone wakes an ally. One who is better at healing than at attacking also heals the standing."""
        session, stats = fight.session, fight.session[key].stats
        side = (each for each in session.table.order if each != key and session.are_allies(key, each))
        hurt = sorted(
            (each for each in side if _is_hurt(session[each].stats)),
            key=lambda each: session[each].stats.health,
        )
        for ally in (*hurt, key) if _is_hurt(stats) else hurt:
            for move in self._own(stats, "healing"):
                if move.has_target == (ally == key) or legality.healing_problems(
                    stats, move, session[ally].stats.health
                ):
                    continue
                is_at_no_cost = ally == key and move.all_limits
                if (
                    is_at_no_cost
                    or session.is_down(ally)
                    or all(_bonus(stats, move) > _bonus(stats, each) for each in attacks)
                ):
                    yield move, ally if move.has_target else ""

    def _effects(
        self, fight: Fight, key: str, moves: Iterable[Move], enemy: str
    ) -> Iterator[tuple[Move, str]]:
        """Nobody is given what they already have. A friendly move goes to the ally who attacks best."""
        session = fight.session

        def attack_bonus(ally: str) -> int:
            stats = session[ally].stats
            return max((_bonus(stats, move) for move in self._own(stats, "attack")), default=0)

        for move in moves:
            if not move.has_target:
                bearers = [key]
            elif move.is_friendly:
                bearers = sorted(
                    (each for each in fight.allies(key) if each != key), key=attack_bonus, reverse=True
                )
            else:
                bearers = [enemy]
            started = {each.starts for each in move.effects_on("success") if each.starts}
            for bearer in bearers:
                held = session[bearer].character.effects
                if not any(each.source == move.address or each.condition in started for each in held):
                    yield move, bearer if move.has_target else ""

    def _try(self, fight: Fight, key: str, move: Move, target: str) -> bool:
        session = fight.session
        if not legality.can_use(session[key].stats, move):
            return False
        if target and (taunt := table_moves.restriction(session, key, move)):
            target = taunt.caused_by
        return fight.do(self._option(fight, key, move, target).command)

    def _option(self, fight: Fight, key: str, move: Move, target: str) -> _Option:
        use = usual_use(fight.session, key, move, target)
        chances = use.matchup and use.matchup.chances(self.book)
        damage = use.matchup.damage if use.matchup else self.book.damage_of(move)
        args = {"member": key, "skill": move.id} | ({"target": target} if target else {})
        best = {"best": 1} if move.checks else {}
        command = simulation.Move(
            call(table_moves.use_at_table, use), "use", lambda: args | best, key, [(key, move.address)]
        )
        return _Option(command, float(chances.success if chances else 1) * (damage or 1))

    # Reactions.

    def _react(self, fight: Fight) -> bool:
        session = fight.session
        for offer in session.open_offers():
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

    def rerolls(self, fight: Fight, update: Update, roll: object) -> Iterator[int]:
        """A shift is spent on the first attack whose result it turns in its side's favour."""
        fallen, possible = cast(tuple[FallenDice, Shifts], roll)
        if fallen.matchup.check.kind != "attack":
            return
        while shift := next(
            (each for each in possible.usable() if self._turns(fight, update, fallen, each)), None
        ):
            fallen = fallen.shifted([shift])
            fight.count_use(shift.member, self.book.moves[shift.move].address)
            yield shift.number or 0

    def _turns(self, fight: Fight, attacker: Update, fallen: FallenDice, shift: Shift) -> bool:
        wants_a_hit = fight.session.are_allies(shift.member, attacker.member)
        if fight.tactics_of(shift.member).stance == ("guarded" if wants_a_hit else "reckless"):
            return False
        before, after = fallen.judge(self.book), fallen.shifted([shift]).judge(self.book)
        return bool(before and after and before.succeeded != after.succeeded == wants_a_hit)


def _bonus(stats: SkirmishStats, move: Move) -> int:
    return stats.side(move, move.checks[0]).bonus if move.checks else 0


def _is_hurt(stats: SkirmishStats) -> bool:
    return stats.health < stats.max_health


def _sets_off(stats: SkirmishStats, move: Move) -> bool:
    """Whether the character has an unused ability that follows this move, as one may follow Intimidate."""
    following = (each for each in stats.own_moves if each.trigger and move.id in each.trigger.actions)
    return any(legality.can_use(stats, each) for each in following)


def _will_get_up(stats: SkirmishStats) -> bool:
    return stats.is_down and bool(legality.on_offer(stats))


TACTICIAN = SkirmishTactician
