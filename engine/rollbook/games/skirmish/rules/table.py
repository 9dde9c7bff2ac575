"""A Skirmish table: initiative, turns, and which reactions are open, to whom and until when."""

from dataclasses import replace

from rollbook.games.skirmish.model import Move, Skirmish
from rollbook.games.skirmish.rules import events, legality
from rollbook.games.skirmish.rules.judging import Side
from rollbook.games.skirmish.rules.state import Offer, SkirmishTable
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.rules.update import SkirmishUpdate
from rollbook.rules.mechanics import put
from rollbook.rules.mechanics.turn_order import Rank
from rollbook.rules.play import InitiativeRoll, TableSession
from rollbook.rules.play.members import Encoded


class SkirmishSession(TableSession[SkirmishUpdate]):
    table_type = SkirmishTable
    stats_type = SkirmishStats
    update_type = SkirmishUpdate
    book: Skirmish
    table: SkirmishTable

    def update_for(self, encoded: Encoded, key: str = "") -> SkirmishUpdate:
        update = super().update_for(encoded, key)
        update.is_in_fight = key in self.table.order
        return update

    # Initiative and turns.

    def roll_initiative(self, key: str) -> InitiativeRoll:
        bonus = self._initiative_bonus(key)
        score = Side(bonus=bonus).roll(self.book.number("die-sides"), self[key].dice("initiative"))
        self[key].change(initiative=score.total)
        return InitiativeRoll(score.faces, score.total, {"bonus": bonus})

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
        checks = (check for move in self.book.moves.values() for check in move.checks)
        skill = next((check.skill for check in checks if check.kind == "initiative"), None)
        return self[key].stats[skill] if skill else 0

    def reset_for_fight(self) -> None:
        self.change(offers=())
        super().reset_for_fight()

    def end_turn(self, key: str) -> None:
        """A turn ends for everyone. Open offers lapse, and those that waited for this moment open."""
        # When a member leaves in its own turn, the turn passes back to one that has ended already.
        counted_for = key if self[key].character.is_own_turn else ""
        for member in self.table.members:
            # Damage entered on a member's own sheet may have opened a move that waits for this moment.
            self.collect_offers(member, key if member != key else "")
            fighter = self[member].character
            if member == key or fighter.effects or fighter.extra_actions or self.is_down(member):
                self[member].end_turn()
        self.count_down_effects_caused_by(counted_for)
        waiting = (each for each in self.table.offers if each.timing == "waiting")
        self.change(offers=tuple(replace(each, timing="between") for each in waiting))
        for offer in self.open_offers():
            self.report(offer)

    def interrupter(self) -> str | None:
        """Whoever has an extra action to take before the turn goes on, as after a Second Wind."""
        others = (key for key in self.table.order if key != self.table.turn)
        return next(
            (key for key in others if self[key].character.extra_actions and not self.is_down(key)), None
        )

    # Reactions.

    def open_offers(self) -> list[Offer]:
        return [offer for offer in self.table.offers if offer.timing != "waiting" and self._is_usable(offer)]

    def offer_for(self, key: str, move: Move) -> Offer | None:
        return next((each for each in self.open_offers() if (each.member, each.move) == (key, move.id)), None)

    def collect_offers(
        self,
        key: str,
        other: str,
        cause: Move | None = None,
        distance: int | None = None,
        is_between_turns: bool = False,
    ) -> list[Offer]:
        """Turns the moves that a roll or a blow opened on a member's sheet into offers, and gives those."""
        update, made = self[key], []
        for move in filter(None, map(self.book.moves.get, update.character.openings)):
            ranges = [written for tag, written in move.range_against.items() if cause and tag in cause.tags]
            is_in_range = all((distance or 0) <= update.stats.tiles(move, written) for written in ranges)
            offer = Offer(member=key, move=move.id, target=other, distance=distance)
            if move.trigger and move.trigger.at_turn_end and self.table.order:
                offer = replace(offer, timing="between" if is_between_turns else "waiting")
            if is_in_range and self._is_usable(offer):
                self.withdraw_offer(key, move.id)
                self.change(offers=(*self.table.offers, offer))
                made.append(offer)
        if update.character.openings:
            update.change(openings=())
        return made

    def report(self, offer: Offer) -> None:
        self.emit(events.MoveOpened(offer.move, offer.member, offer.timing))

    def withdraw_offer(self, key: str, move_id: str) -> None:
        self.change(
            offers=tuple(each for each in self.table.offers if (each.member, each.move) != (key, move_id))
        )

    def decline(self, key: str, move_id: str) -> None:
        """Gives up a member's open reaction, or the extra actions that a move gave it."""
        self.withdraw_offer(key, move_id)
        self[key].change(extra_actions=put(self[key].character.extra_actions, move_id, 0))

    def _is_usable(self, offer: Offer) -> bool:
        members, move = self.table.members, self.book.moves.get(offer.move)
        if not move or offer.member not in members or not legality.can_use(self[offer.member].stats, move):
            return False
        return not is_tied_to_target(move) or (offer.target in members and not self.is_down(offer.target))


def is_tied_to_target(move: Move) -> bool:
    """A follow-up with no roll of its own lands on whoever the first roll was against."""
    return move.is_hostile and not move.checks
