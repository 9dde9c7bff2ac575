"""What one Death:Shatter attack costs at a table of eight: `python -m tests.bench.attack_speed`."""

import json
import statistics
import time

from rollbook.api import Engine
from rollbook_site import project
from rollbook_site.content.loader import load_content
from tests.support.player import GameMaster, Player

GAME = "death-shatter"
ATTACKS = 300
RUNS = 7
ARMOR = 3


def table_of_eight(engine):
    """Four ready-made characters and four foes in a fight. The first character has a Mechanical weapon."""
    gm = GameMaster(engine, GAME)
    players = [Player(engine, GAME, ready_made=each.id) for each in engine.books[GAME].game.ready_made[:4]]
    players[0].do("weapon", name="Chainsword", complexity="mechanical")
    gm.seat(*players)
    gm.do("stat-block", block="new", name="Ghoul", resolve=30, count=4)
    gm.do("start-fight", seed=1)
    assert len(gm.save["character"]["members"]) == 8
    return gm.save, players[0].save["id"], "foe-1"


def as_a_request(engine, save, attacker, target):
    """The whole of `table.do`: reading the save, the form, the rules, the sentences and the new save."""
    args = {"member": attacker, "target": target, "weapon": "1", "armor": ARMOR}
    request = {"op": "table.do", "game": GAME, "save": save, "action": "attack", "args": args}
    texts = [json.dumps({**request, "seed": seed}) for seed in range(ATTACKS)]
    return lambda seed: engine.handle(texts[seed])


def as_a_rule(engine, save, attacker, target):
    """The rules alone, from the same table each time, to the events and the changed characters."""
    # Imported here, so that `as_a_request` can also time a release that has no such rules.
    from rollbook.games.death_shatter.rules.attacks import attack_pool
    from rollbook.games.death_shatter.rules.state import Campaign
    from rollbook.games.death_shatter.rules.table import DeathShatterSession
    from rollbook.games.death_shatter.rules.table_actions import use_on_members
    from rollbook.games.death_shatter.rules.usage import SkillUse
    from rollbook.rules.codec import decode
    from rollbook.rules.play import CommandContext
    from rollbook.rules.play.dice import CommandDice
    from rollbook.rules.request import RequestDice

    book, table = engine.books[GAME], decode(Campaign, save["character"])
    weapon = DeathShatterSession(book, table)[attacker].character.weapons[0]
    check = book.game.attack_checks[0].key
    use = SkillUse(attack_pool(book, weapon), check, is_attack=True, weapon=weapon.id, their_armor=ARMOR)

    def attack(seed):
        session = DeathShatterSession(book, table, CommandContext(CommandDice(RequestDice({"seed": seed}))))
        use_on_members(session, attacker, use, [target])
        return session.context.events

    answer = json.loads(as_a_request(engine, save, attacker, target)(0))["value"]
    assert [event.as_json() for event in attack(0)] == answer["events"], "the two must do the same work"
    return attack


def microseconds(attack):
    """The median of the runs, in processor time."""
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        for seed in range(ATTACKS):
            attack(seed)
        times.append((time.process_time() - start) / ATTACKS * 1e6)
    return statistics.median(times)


def main():
    engine = Engine(load_content(project.CONTENT))
    table = table_of_eight(engine)
    print("| One attack | Microseconds |\n|---|--:|")
    for name, prepare in (("As a `table.do` request", as_a_request), ("The rules alone", as_a_rule)):
        print(f"| {name} | {microseconds(prepare(engine, *table)):,.0f} |", flush=True)


if __name__ == "__main__":
    main()
