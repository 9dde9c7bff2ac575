"""A Skirmish table: initiative, turns, and which reactions are open, to whom and until when."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from rollbook.games.skirmish.model import Move, Skirmish
from rollbook.games.skirmish.rules import events, legality
from rollbook.games.skirmish.rules.from_catalog import foe_from_catalog
from rollbook.games.skirmish.rules.judging import Side
from rollbook.games.skirmish.rules.shifts import Fighters, Shifts
from rollbook.games.skirmish.rules.state import Offer, SkirmishTable, Timing
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.update import SkirmishUpdate
from rollbook.rules.mechanics import put
from rollbook.rules.mechanics.turn_order import Rank
from rollbook.rules.play import InitiativeRoll, TableSession
from rollbook.rules.play.members import Encoded


class SkirmishSession(TableSession[SkirmishUpdate]):
    table_type = SkirmishTable
    foe_from_catalog = foe_from_catalog
    stats_type = SkirmishStats
    update_type = SkirmishUpdate
    book: Skirmish
    table: SkirmishTable
    # The turn order that `fighters` was last listed for.
    _fighters_of: tuple[str, ...] | None = None

    def everyone(self) -> Iterable[tuple[str, SkirmishUpdate]]:
        """Each member's key and update."""
        if self.table.members is self._all_decoded:
            return self._updates.items()
        return [(key, self[key]) for key in self.table.members]

    def update_for(self, encoded: Encoded, key: str = "") -> SkirmishUpdate:
        update = super().update_for(encoded, key)
        update.is_in_fight = key in self.table.order
        update.is_foe = key in self.table.members and self.is_foe(key)
        return update

    def end_command(self) -> None:
        """Skirmish has no effect that one member holds on another, and `finish` only reports."""

    @property
    def fighters(self) -> Fighters:
        if self._fighters_of is not self.table.order:
            self._fighters = {self[key]: self.is_foe(key) for key in self.table.order}
            self._fighters_of = self.table.order
        return self._fighters

    # Initiative and turns.

    def start_fight(self) -> None:
        super().start_fight()
        if self.context.is_narrated:
            totals = [self[key].character.initiative for key in self._present]
            self._initiative_shifts.offer(self, totals)

    @cached_property
    def _present(self) -> list[str]:
        return sorted(key for key in self.table.members if not self.is_away(key))

    @cached_property
    def _initiative_shifts(self) -> Shifts:
        fighters = {self[key]: self.is_foe(key) for key in self._present}
        return Shifts(list(fighters), fighters)

    @cached_property
    def _paid_initiative_shifts(self) -> tuple[events.Shift, ...]:
        """They are paid for at the first roll, which is after the new fight has made abilities ready."""
        return self._initiative_shifts.pay(self.rerolls)

    def roll_initiative(self, key: str) -> InitiativeRoll:
        bonus = self._initiative_bonus(key)
        score = Side(bonus=bonus).roll(self.book.number("die-sides"), self[key].dice("initiative"))
        total = score.total
        for shift in (each for each in self._paid_initiative_shifts if each.roller == key):
            total += shift.by
            self.emit(events.InitiativeShifted(shift))
        self[key].change(initiative=total)
        return InitiativeRoll(score.faces, total, {"bonus": bonus})

    def take_place(self, key: str) -> None:
        """Puts a member who has rolled Initiative alone ahead of the first who rolled worse or not at all."""

        def rank(member: str) -> Rank:
            total = self[member].character.initiative
            if total is None:
                return ()
            return self.rank(member, {"total": total, "bonus": self._initiative_bonus(member)})

        others = [each for each in self.table.order if each != key]
        place = next((at for at, other in enumerate(others, 1) if rank(other) < rank(key)), len(others) + 1)
        self.move_in_order(key, place)
        self.emit(events.PlaceTaken(key, place))

    def _initiative_bonus(self, key: str) -> int:
        skill = self.book.initiative_skill
        return self[key].stats[skill] if skill else 0

    def reset_for_fight(self) -> None:
        self.change(offers=())
        super().reset_for_fight()

    def end_turn(self, key: str) -> None:
        """A turn ends for everyone. Open offers lapse, and those that waited for this moment open."""
        is_narrated, has_effects = self.context.is_narrated, False
        for offer in self.shown_offers() if is_narrated else ():
            self.emit(events.OfferLapsed(offer.move, offer.member))
        for member, update in self.everyone():
            fighter = update.character
            # Damage entered on a member's own sheet may have opened a move that waits for this moment.
            if fighter.openings:
                self.collect_offers(member, key if member != key else "")
            if (
                member == key
                or fighter.effects
                or fighter.extra_actions
                or (update.stats.is_down and (fighter.is_own_turn or update.stats.may_get_up))
            ):
                update.end_turn()
                has_effects = has_effects or bool(update.character.effects)
        if has_effects:
            self.count_down_effects_caused_by(key)
        if self.table.offers:
            waiting = (each for each in self.table.offers if each.timing == "waiting")
            self.change(offers=tuple(replace(each, timing="between") for each in waiting))
        for offer in self.open_offers() if is_narrated else ():
            self.report(offer)

    def interrupter(self) -> str | None:
        """Whoever has an extra action to take before the turn goes on, as after a Second Wind."""
        if not self.members_with("extra_actions"):
            return None
        others = (key for key in self.table.order if key != self.table.turn)
        return next(
            (key for key in others if self[key].character.extra_actions and not self.is_down(key)), None
        )

    # Reactions.

    def _parting_blows(self, key: str) -> list[Move]:
        stats = self[key].stats
        blows = (move for move in stats.own_moves if move.is_triggered_by("left-reach"))
        return [move for move in blows if legality.can_use(stats, move)]

    def can_strike_a_leaver(self, key: str) -> bool:
        return bool(self._parting_blows(key))

    def strike_at_leaver(self, key: str, mover: str, distance: int) -> None:
        for move in self._parting_blows(key):
            offer = Offer(member=key, move=move.id, target=mover, distance=distance)
            self.change(offers=(*self._offers_but(key, move.id), offer))
            self.report(offer)

    def distance_for(self, key: str, move: Move, target: str) -> int | None:
        """By the map, if there is one. A blow at someone who has moved away is made as they left."""
        offer = self.offer_for(key, move) if move.is_triggered_by("left-reach") else None
        return offer.distance if offer and offer.target == target else self.positions.distance(key, target)

    def open_offers(self) -> list[Offer]:
        return [offer for offer in self.table.offers if offer.timing != "waiting" and self._is_usable(offer)]

    def shown_offers(self) -> list[Offer]:
        """One with nobody known to be in reach stays open unseen, since the GM may know better."""
        return list(filter(self.has_target_in_reach, self.open_offers()))

    def has_target_in_reach(self, offer: Offer) -> bool:
        """With no map, the table knows only how far away the cause was. A blank distance is in reach."""
        move = self.book.moves[offer.move]
        if move.range is None or not move.is_hostile:
            return True
        if offer.member in (positions := self.positions) and not move.is_triggered_by("left-reach"):
            tiles = self[offer.member].stats.tiles(move, move.range)
            return any(
                positions.can_reach(offer.member, each, tiles) for each in positions.enemies_of(offer.member)
            )
        is_standing = offer.target in self.table.members and not self.is_down(offer.target)
        if not is_standing:
            return self.opponent_of(offer.member) is not None
        return not legality.range_problems(self[offer.member].stats, move, offer.distance)

    def offer_for(self, key: str, move: Move) -> Offer | None:
        for offer in self.table.offers:
            if (
                (offer.member, offer.move) == (key, move.id)
                and offer.timing != "waiting"
                and self._is_usable(offer)
            ):
                return offer
        return None

    def collect_offers(
        self,
        key: str,
        other: str,
        cause: Move | None = None,
        distance: int | None = None,
        is_between_turns: bool = False,
    ) -> list[Offer]:
        """Turns the moves that a roll or a blow opened on a member's sheet into offers, and gives those."""
        update, made = self[key], list[Offer]()
        if not update.character.openings:
            return made
        for move in filter(None, map(self.book.moves.get, update.character.openings)):
            if distance and cause and not _answers_from(update.stats, move, cause, distance):
                continue
            timing: Timing = "now"
            if move.trigger and move.trigger.at_turn_end and self.table.order:
                timing = "between" if is_between_turns else "waiting"
            offer = Offer(member=key, move=move.id, target=other, distance=distance, timing=timing)
            others = self._offers_but(key, move.id)
            # A hit from afar must not replace the offer that a hit from within reach has made.
            is_open = len(others) < len(self.table.offers)
            if self._is_usable(offer) and (not is_open or self.has_target_in_reach(offer)):
                self.change(offers=(*others, offer))
                made.append(offer)
        update.change(openings=())
        return made

    def report(self, offer: Offer) -> None:
        if self.context.is_narrated and self.has_target_in_reach(offer):
            self.emit(events.MoveOpened(offer.move, offer.member, offer.timing))

    def withdraw_offer(self, key: str, move_id: str) -> None:
        self.change(offers=self._offers_but(key, move_id))

    def _offers_but(self, key: str, move_id: str) -> tuple[Offer, ...]:
        return tuple([each for each in self.table.offers if each.member != key or each.move != move_id])

    def decline(self, key: str, move_id: str) -> None:
        """Gives up a member's open reaction, or the extra actions that a move gave it."""
        self.withdraw_offer(key, move_id)
        self[key].change(extra_actions=put(self[key].character.extra_actions, move_id, 0))

    def _is_usable(self, offer: Offer) -> bool:
        members, move = self.table.members, self.book.moves.get(offer.move)
        if not move or offer.member not in members or not legality.can_use(self[offer.member].stats, move):
            return False
        is_tied = is_tied_to_target(move) or move.is_triggered_by("left-reach")
        return not is_tied or (offer.target in members and not self.is_down(offer.target))


def _answers_from(stats: SkirmishStats, move: Move, cause: Move, distance: int) -> bool:
    """Whether a reaction can answer a move that was made from this far away."""
    ranges = (written for tag, written in move.range_against.items() if tag in cause.tags)
    return all(distance <= stats.tiles(move, written) for written in ranges)


def is_tied_to_target(move: Move) -> bool:
    """A follow-up with no roll of its own lands on whoever the first roll was against."""
    return move.is_hostile and not move.checks
