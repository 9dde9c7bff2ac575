"""Chooses the moves of a simulated Death:Shatter fight."""

from rollbook.games.death_shatter.rules import attacks, table_actions
from rollbook.games.death_shatter.rules.table import DeathShatterSession
from rollbook.games.death_shatter.rules.usage import SkillUse
from rollbook.rules.play import call
from rollbook.rules.simulation import Fight, Move, Tactician


class DeathShatterTactician(Tactician[DeathShatterSession]):
    session_type = DeathShatterSession

    def take_turn(self, fight: Fight[DeathShatterSession], key: str) -> None:
        session = fight.session
        stats, target = session[key].stats, fight.target_for(key)
        for weapon in (*stats.character.weapons, attacks.bare_hands(stats.book)):
            pool, check = attacks.attack_pool(stats.book, weapon), stats.book.game.attack_checks[0].key
            use = SkillUse(pool, check, True, weapon=weapon.id, their_armor=session.armor_of(target))
            if fight.do(Move(call(table_actions.use_on_members, key, use, (target,)), "attack", actor=key)):
                return


TACTICIAN = DeathShatterTactician
