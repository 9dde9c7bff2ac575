"""A re-roll takes the place of its roll in the journal."""

from tests.support.player import GameMaster, Player, ready_made


def test_a_reroll_replaces_its_line_and_undo_brings_the_line_back(engine):
    player = ready_made(engine, "death-shatter")
    for _ in range(2):
        player.do("learn", pool="karma", allow=True)
    earlier = player.save["journal"]
    done = player.do("use", skill="cool", dc=30, seed=1)
    journals = [player.save["journal"]]
    for die in (0, 1):
        done = player.reroll(done, die, 6)
        journals.append(player.save["journal"])
        assert journals[-1][:-1] == earlier and journals[-1][-1].startswith(done["result"]["text"])
    assert len({journal[-1] for journal in journals}) == 3

    for way, standing in (("undo", 1), ("undo", 0), ("redo", 1), ("redo", 2)):
        label = player.do(way)["label"]
        assert player.save["journal"][: len(earlier) + 1] == journals[standing]
        assert player.save["journal"][-1] == label


def test_a_reroll_at_a_table_leaves_the_later_lines_where_they_are(engine):
    gm = GameMaster(engine, "death-shatter")
    gm.seat(*(Player(engine, "death-shatter", build={"name": name}) for name in ("Ann", "Ben")))
    gm.send("as-member", {"member": "Ann", "do": "learn", "pool": "karma"}, allow=True)
    roll = {"member": "Ann", "do": "use", "skill": "cool", "dc": 30}
    done = gm.send("as-member", roll, seed=1, allow=True)
    gm.send("as-member", {"member": "Ben", "do": "earn", "amount": 1})
    *earlier, first, later = gm.save["journal"]
    again = gm.reroll(done, 0, 6)
    *kept, second, last = gm.save["journal"]
    assert (kept, last) == (earlier, later)
    assert second != first and again["result"]["text"] in second
