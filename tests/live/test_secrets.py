"""Players are never sent a hidden foe, a foe's numbers, the GM's notes or a secret roll."""

import json
from copy import deepcopy
from random import Random

import pytest

from tests.support.live import GAMES, LiveTable, arguments_of
from tests.support.player import Objection, buttons_in

SECRET = "Zzyzx"


def rename(table, key, name):
    table.save["character"]["members"][key]["character"]["name"] = name


def forms_aimed_at(guest, key):
    """The first form, and the one for each other weapon, skill or move that it offers."""
    button = guest.view["buttons"][key]
    for action in (
        dict.fromkeys([button["action"], "use"]) if guest.table.game != "qstar" else ("attack", "contest")
    ):
        first = guest.plan(action, button["args"])
        yield first
        for control in (each for each in first["controls"] if each["id"] in ("skill", "entry", "weapon")):
            for option, _ in control["options"][:8]:
                yield guest.plan(action, {**button["args"], control["id"]: option})


@pytest.mark.parametrize("game", GAMES)
def test_what_a_player_is_sent_is_the_same_whatever_a_foes_numbers_are(fight, engine, game):
    table, guest, _ = fight(game)
    table.do("map")
    foes = list(engine.books[game].collection("foes"))
    seen, original = [], table.save
    for foe in (foes[0], foes[len(foes) // 2], foes[-1]):
        other = LiveTable(engine, game)
        other.do("add-foes", block=f"foes/{foe}")
        table.save = deepcopy(original)
        table.save["character"]["members"]["foe-1"] = other.save["character"]["members"]["foe-1"]
        rename(table, "foe-1", "Foe 1")
        seen.append([guest.view, *forms_aimed_at(guest, "foe-1")])
    assert seen[0] == seen[1] == seen[2]
    table.do("live-option", numbers=1)
    assert "meter" in guest.view["rows"]["foe-1"]["health"]
    assert game == "rust-and-root" or next(forms_aimed_at(guest, "foe-1"))["chances"], (
        "its attacks always hit"
    )


def test_a_roll_shows_its_dice_and_not_what_it_had_to_beat(fight):
    table, wren, _ = fight(foe="scrap-drone")
    wren.confirm("attack", {"member": wren.id, "target": "foe-1", "modifier": 6}, seed=3)
    assert "armor 5" in table.save["journal"][-1] and "Scrap drone 1: Resolve" in table.save["journal"][-1]
    told = json.dumps(list(wren.view["log"].values())[-1])
    assert "[2] = 8. Success. Wren hits Scrap drone 1" in told
    assert not any(each in told for each in ("armor 5", "Resolve", "Success by"))


def test_a_secret_roll_tells_only_what_it_did_to_the_party(fight):
    table, wren, _ = fight(foe="scrap-drone")
    table.do("live-option", secret=1)
    table.do("roll-dice", text="1d1+776")
    table.turn_to("foe-1")
    table.do("attack", member="foe-1", target=wren.id, faces=[6, 6, 4])
    assert table.log[-1] == "The GM rolls in secret. Wren: Resolve 12 → 8."
    assert "The GM rolls 1d1+776: [1] = 777." in table.save["journal"]
    for sent in (wren.everything_sent, wren.catch_up().save, table.handed_back("Wren").save):
        assert not any(each in str(sent) for each in ("= 777", "Nail gun", "[6, 6]"))
    table.save = table.ask("live.stop", save=table.save)["save"]
    assert "Nail gun" not in str(table.handed_back("Wren").save)


def test_a_players_roll_is_never_one_of_the_secret_ones(fight):
    table, wren, _ = fight()
    table.do("live-option", secret=1)
    wren.press(wren.view["buttons"]["foe-1"])
    assert table.log[-1].startswith("Wren: Bare hands: [")


def test_foes_can_arrive_hidden_and_be_revealed(fight):
    table, wren, _ = fight()
    table.do("live-option", hide_new=1)
    table.do("stat-block", block="new", name=SECRET)
    assert SECRET not in wren.everything_sent and "foe-3" not in wren.everything_sent
    assert "Hidden" in table.items(tab="fight")[f"{SECRET} 1"]["warning"]
    with pytest.raises(Objection):
        wren.do("attack", {"member": wren.id, "target": "foe-3"})
    assert SECRET not in str(wren.plan("attack", {"member": wren.id, "target": "foe-3"}))
    table.do("hide", member="foe-3", hidden=0)
    assert (table.log[-1], wren.view["rows"]["foe-3"]["label"]) == (f"{SECRET} 1 appears.", f"{SECRET} 1")


def test_the_gms_preparation_is_not_told(fight):
    table, wren, _ = fight()
    before = table.log
    table.do("stat-block", block="new", name=SECRET, count=0)
    table.do("write", field=next(iter(table.engine.books[table.game].game.sheet_fields)), text=SECRET)
    table.do("new-labyrinth", name=SECRET)
    table.do("undo")
    assert table.log == before and SECRET not in wren.everything_sent


@pytest.mark.parametrize("game", GAMES)
def test_random_play_never_names_a_hidden_foe_and_keeps_the_copies_equal(fight, game):
    table, *guests = fight(game)
    rename(table, "foe-2", f"{SECRET} 1")
    table.save["live"]["told"] = []
    table.do("hide", member="foe-2")
    table.do("map", width=4, height=4)
    random, sent = Random(game), []
    for seed in range(60):
        guest = random.choice(guests)
        view = guest.view
        if random.random() < 0.4:
            buttons = [*buttons_in(table.prompts), *buttons_in(table.prompts)] or [
                each
                for each in buttons_in(table.view(tab="fight"))
                if each["action"] in ("attack", "use", "next-turn")
            ]
            button, actor = random.choice(buttons or [{"action": "next-turn"}]), table
        else:
            own = [*buttons_in(guest.catch_up().view())]
            shared = [*buttons_in([view[key] for key in ("buttons", "actions", "prompts")])]
            button, actor = random.choice(shared if random.random() < 0.7 else own), guest
        action, args = button["action"], button.get("args")
        if actor is table:
            (table.confirm if button.get("asks") else table.send)(action, args, seed=seed, allow=True)
        elif "prompt" in (args or ()):
            sent.append(guest.do(action, args, seed=seed))
        elif len(view["prompts"]) < 3:
            sent.append(guest.plan(action, args))
            sent.append(guest.do(action, arguments_of(sent[-1]), seed=seed, allow=True))
        sent.append(view)
    sent += [each.catch_up().save for each in guests]
    assert len(table.log) > 20
    assert SECRET not in json.dumps(sent)


def test_initiative_and_turns_do_not_give_hidden_foes_away(engine):
    table = LiveTable(engine, "death-shatter")
    (wren,) = table.admit_ready_made(0)
    table.do("live-option", hide_new=1)
    table.do("add-foes", block="foes/tunnel-rat", count=3)
    for _ in range(2):
        table.do("start-fight", seed=1)
        table.turn_to("foe-1")
        table.turn_to(wren.id)
        table.do("end-fight")
    assert "tie" in " ".join(table.save["journal"])
    assert not any(word in " ".join(table.log) for word in ("tie", "Next turn", "rat", "unseen"))


def test_a_rooms_fight_tells_neither_its_foes_health_nor_what_the_gm_overruled(engine):
    table = LiveTable(engine, "death-shatter")
    (wren,) = table.admit_ready_made(0)
    table.do("run-labyrinth", labyrinth="labyrinths/old-pump-house")
    table.do("go-to-room", room="Boiler Hall")
    table.do("fight-room", seed=1)
    assert "Tunnel rat 1's health" in " ".join(table.save["journal"])
    assert "health" not in " ".join(table.log)
    table.do("end-fight")
    table.do("go-to-room", room="Workshop", allow=True)
    assert "passage" in table.save["journal"][-1] and "passage" not in table.log[-1]

    table.do("damage", member=wren.id, amount=99)
    assert [each["label"] for each in wren.view["prompts"][-1]["buttons"]] == ["Go home"]
