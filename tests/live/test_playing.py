"""What a player can do at a live table, and what waits for the GM or for a defender."""

import pytest

from rollbook import RollbookError
from tests.support.live import GAMES, LiveTable, arguments_of, button_of
from tests.support.player import Objection, Player


def state(table):
    return table.save["character"]


def ask_defender(table, guest, **args):
    table.turn_to("foe-1")
    return table.confirm("attack", {"member": "foe-1", "target": guest.id, **args})


@pytest.mark.parametrize("game", GAMES)
def test_a_player_attacks_a_real_target_and_everyone_sees_the_roll(fight, game):
    table, first, second = fight(game)
    table.do("live-option", numbers=1)
    attack = first.view["buttons"]["foe-1"]
    assert (
        table.save["character"]["members"]["foe-1"]["character"]["name"]
        in first.plan(attack["action"], attack["args"])["title"]
    )
    first.press(attack, seed=5)
    told = list(second.view["log"].values())[-1]
    assert (told["actor"], told["has_dice"]) == (first.id, True)
    assert told["text"] == table.save["journal"][-1]


@pytest.mark.parametrize("game", GAMES)
def test_ending_a_turn_moves_everyone_on_and_only_its_owner_can(fight, game):
    table, first, second = fight(game)
    assert "end_turn" not in second.view
    with pytest.raises(Objection, match="This ends"):
        second.do("sheet-turn", {"member": second.id})
    first.press(first.view["end_turn"])
    assert state(table)["turn"] != first.id
    assert second.view["order"][0] == state(table)["turn"]


@pytest.mark.parametrize("game", GAMES)
def test_a_player_can_act_only_as_their_own_character(fight, game):
    table, first, second = fight(game)
    before = table.save
    for victim in (second.id, "foe-1"):
        with pytest.raises(RollbookError, match="only as your own character"):
            first.do("as-member", {"member": victim, "do": "damage", "amount": 3})
    for action in (
        "start-fight",
        "end-fight" if game != "qstar" else "award",
        "add-foes",
        "leave",
        "reorder",
        "walls",
        "hide",
        "allow-request",
        "join",
    ):
        with pytest.raises(RollbookError, match="Only the GM"):
            first.do(action, {"member": first.id})
    with pytest.raises(RollbookError, match="only your own character"):
        first._ask("live.seat", copy=second.player.save)
    assert table.save == before


def test_a_character_cannot_take_a_foes_place(fight, engine):
    table = fight()[0]
    impostor = Player(engine, "death-shatter", ready_made="wren")
    impostor.save["id"] = "foe-1"
    with pytest.raises(RollbookError, match="only your own character"):
        table.admit(impostor)


def test_a_turn_button_does_not_let_a_player_start_a_fight(engine):
    (guest,) = LiveTable(engine, "skirmish").admit_ready_made(0)
    with pytest.raises(RollbookError, match="Only the GM can do that: Start a fight"):
        guest.do("new-turn")


def test_a_tap_on_the_sheet_asks_for_its_target_instead_of_guessing(fight):
    table, wren, _ = fight()
    before = table.save
    assert wren._ask("live.do", command={"action": "attack", "args": {}})["reply"] == {"objections": []}
    assert table.save == before
    target = next(each for each in wren.plan("attack")["controls"] if each["id"] == "target")
    assert target["value"] in ("foe-1", "foe-2")


def test_a_player_cannot_choose_the_dice_or_the_targets_armor(fight):
    table, wren, _ = fight(foe="scrap-drone")
    args = {"member": wren.id, "target": "foe-1", "armor": 0, "check": "against-a-dodge"}
    command = {
        "action": "attack",
        "args": args,
        "faces": [6],
        "dice": [{"purpose": "attack", "sides": 6, "faces": [6]}],
    }
    wren._ask("live.do", command=command, seed=3)
    assert "(1d6, against Scrap drone 1's armor 5): [2] = 2. Failure" in table.save["journal"][-1]


def test_real_dice_need_the_tables_leave_and_are_marked(fight):
    table, wren, slag = fight()
    args = {"member": wren.id, "target": "foe-1"}
    assert wren.plan("attack", args)["throws"] == []
    with pytest.raises(RollbookError, match="the GM's device rolls"):
        wren.confirm("attack", args, throws={"attack": "6"})
    table.do("live-option", real_dice=1)
    wren.confirm("attack", args, throws={"attack": "6"})
    for line in (table.save["journal"][-1], list(slag.view["log"].values())[-1]["text"]):
        assert "[6] = 6" in line and "Rolled with real dice." in line


def test_a_repeated_command_is_done_once(fight):
    table, wren, _ = fight()
    for _ in range(2):
        wren._ask("live.do", command={"action": "damage", "args": {"amount": 3}}, command_id="00000001.99")
    assert table.of("Wren", "resolve") == (9,)


def test_breaking_a_rule_becomes_a_request_that_the_gm_allows_or_refuses(fight):
    table, wren, _ = fight()
    spend = {"member": wren.id, "speed": "focus"}
    wren.do("other-action", spend)
    with pytest.raises(Objection):
        wren.do("other-action", spend)
    assert wren.plan("other-action", spend)["allow_label"] == "Ask the GM to allow it"
    before = state(table)

    wren.do("other-action", spend, allow=True)
    assert state(table) == before
    assert wren.view["prompts"][0]["detail"] == "You have asked the GM to allow it."
    with pytest.raises(RollbookError, match="Only the GM"):
        wren.press(button_of(table.prompts[0], "Allow"))
    table.press(button_of(table.prompts[0], "Refuse"))
    assert (state(table), table.log[-1]) == (before, "The GM does not allow it: Wren takes a focus action.")

    wren.do("other-action", spend, allow=True)
    allow = button_of(table.prompts[0], "Allow")
    table.press(allow)
    assert "GM allows it" in table.log[-1]
    assert table.prompts == wren.view["prompts"] == []
    with pytest.raises(RollbookError, match="settled already"):
        table.press(allow)


def test_one_player_cannot_bury_the_gm_in_requests(fight):
    _, _, slag = fight()
    for _ in range(3):
        slag.do("sheet-turn", {"member": slag.id}, allow=True)
    with pytest.raises(RollbookError, match="Too much is waiting"):
        slag.do("sheet-turn", {"member": slag.id}, allow=True)


def test_the_defender_chooses_on_their_own_device(fight):
    table, wren, slag = fight(foe="scrap-drone")
    ask_defender(table, wren)
    assert table.of("Wren", "resolve") == (12,) and slag.view["prompts"] == []
    (prompt,) = wren.view["prompts"]
    # A nail gun cannot be parried.
    assert [each["label"] for each in prompt["buttons"]] == ["Rely on armor", "Dodge", "Options…"]
    with pytest.raises(RollbookError, match="not yours to answer"):
        slag.press(button_of(prompt, "Dodge"))
    wren.press(button_of(prompt, "Dodge"), seed=4)
    assert "against Wren's Dodge roll of 1): [2, 3] = 5. Hits Wren." in table.save["journal"][-1]
    assert wren.catch_up().has("resolve") == (6,)


@pytest.mark.parametrize("game", ["death-shatter", "skirmish"])
def test_the_gm_can_answer_for_anyone_or_not_ask_at_all(fight, game):
    table, guest, _ = fight(game)
    ask_defender(table, guest)
    assert table.press(table.prompts[0]["buttons"][1])["result"]
    assert guest.view["prompts"] == []
    table.do("undo")
    assert ask_defender(table, guest, **{"ask-defender": 0})["result"]


def test_a_question_outlives_its_target_without_hitting_someone_else(fight):
    table, wren, _ = fight()
    ask_defender(table, wren)
    table.do("leave", member=wren.id)
    before = state(table)
    with pytest.raises(RollbookError, match="can no longer be done"):
        table.press(table.prompts[0]["buttons"][0])
    table.press(button_of(table.prompts[0], "Cancel"))
    assert (state(table), table.prompts) == (before, [])


def test_the_gm_may_ask_to_choose_a_foes_defense(fight):
    table, wren, _ = fight()
    table.do("live-option", ask_for_foes=1)
    wren.press(wren.view["buttons"]["foe-1"])
    assert "Dodge" not in wren.everything_sent
    assert "Dodge roll" in table.press(button_of(table.prompts[0], "Dodge"))["result"]["detail"]


def test_a_player_spends_karma_only_on_their_own_dice(fight):
    table, wren, slag = fight(foe="scrap-drone")
    ask_defender(table, wren)
    step = wren.press(button_of(wren.view["prompts"][0], "Dodge"), seed=4)["step"]
    (die,) = map(int, list(wren.view["log"].values())[-1]["payers"])
    for guest, number in ((slag, die), (wren, 0)):
        with pytest.raises(RollbookError, match="not yours to change"):
            guest.do("reroll", {"step": step, "die": number})
    wren.do("reroll", {"step": step, "die": die}, seed=1)
    told = list(wren.view["log"].values())[-1]
    assert (told["replaces"], "[2, 3] = 5" in told["text"]) == (step, True)
    assert wren.catch_up().has("karma") == (0,)


def test_a_reaction_is_offered_to_its_own_player(fight):
    _, rex, marta = fight("skirmish", "hired-gun")
    rex.press(rex.view["buttons"]["foe-1"], seed=3)
    (offer,) = rex.view["prompts"]
    assert (offer["label"], marta.view["prompts"]) == ("Rex: Suppressing Fire", [])
    rex.press(button_of(offer, "Pass"))
    assert rex.view["prompts"] == []


def test_a_player_moves_their_own_token_on_their_own_turn(fight):
    table, wren, slag = fight()
    table.do("map")
    wren.do("move", {"member": wren.id, "to": "F9"})
    assert {each["member"]: each["square"] for each in slag.view["board"]["tokens"]}[wren.id] == "F9"
    with pytest.raises(Objection, match="on your own turn"):
        slag.do("move", {"member": slag.id, "to": "A1"})
    with pytest.raises(Objection, match="on your own turn"):
        wren.do("move", {"member": wren.id, "to": "A1", "place": 1})
    with pytest.raises(Objection, match="can move"):
        wren.do("move", {"member": wren.id, "to": "A1"})


def test_a_player_undoes_a_slip_but_asks_to_undo_a_roll_or_the_gms_step(fight):
    table, wren, _ = fight()
    wren.do("damage", {"amount": 3})
    wren.do("undo", {"step": wren.catch_up().save["undo"][-1]["id"]})
    assert wren.catch_up().has("resolve") == (12,)
    assert "Take" not in str([each["label"] for each in wren.player.save["undo"]])

    table.do("damage", member=wren.id, amount=2)
    with pytest.raises(Objection, match="You did not take this step"):
        wren.do("undo", {"step": table.save["undo"][-1]["id"]})
    roll = {"step": wren.press(wren.view["buttons"]["foe-1"])["step"]}
    with pytest.raises(Objection, match="A roll stands"):
        wren.do("undo", roll)
    wren.do("undo", arguments_of(wren.plan("undo", roll)), allow=True)
    table.press(button_of(table.prompts[0], "Allow"))
    assert table.log[-1] == "Undone: Wren: Bare hands."


def test_typed_dice_are_rolled_for_everyone_within_limits(fight):
    table, wren, _ = fight()
    wren.do("roll-dice", {"text": "3d1+2"})
    assert table.log[-1] == table.save["journal"][-1] == "Wren rolls 3d1+2: [1, 1, 1] = 5."
    with pytest.raises(RollbookError, match="at most 100 dice"):
        wren.do("roll-dice", {"text": "101d6"})


@pytest.mark.parametrize(
    "command",
    [
        {},
        {"action": 3},
        {"action": "damage", "args": []},
        {"action": "damage", "args": {"amount": {"a": 1}}},
        {"action": "damage", "args": {"amount": "x" * 30_000}},
        {"action": "answer", "args": {"prompt": 1}},
        {"action": "reroll", "args": {"die": True}},
        {"action": "as-member", "args": {"do": "undo"}, "throws": 7},
    ],
    ids=lambda command: str(command)[:40],
)
def test_a_malformed_command_is_refused(fight, command):
    with pytest.raises(RollbookError):
        fight()[1]._ask("live.do", command=command)


def test_a_focus_action_on_anothers_turn_is_the_gms_to_allow(fight):
    table, wren, slag = fight()
    table.turn_to(slag.id)
    with pytest.raises(Objection, match="someone else's turn"):
        wren.do("other-action", {"member": wren.id, "speed": "focus"})
    with pytest.raises(Objection, match="someone else's turn"):
        wren.confirm("use", {"member": wren.id, "skill": "search"})
    wren.do("other-action", {"member": wren.id, "speed": "flash"})


def test_a_changed_roll_and_its_undoing_each_say_what_stands(fight):
    table, penny, marta = fight("skirmish", "hired-gun", places=(5, 1))
    table.turn_to("foe-1")
    table.do("attack", member="foe-1", target=marta.id, faces=[15, 10])
    first = table.log[-1]
    penny.confirm("use", {"skill": "stack-the-deck", "roll": "foe-1", "direction": "subtract"})
    assert table.log[-1].startswith(
        "In place of the last roll: Hired gun 1: Ranged Attack on Marta (Penny's Stack the Deck: −"
    )
    table.do("undo")
    assert (
        table.log[-1]
        == f"Undone: Change of dice for Hired gun 1: Ranged Attack on Marta. This stands: {first}"
    )


def test_players_are_told_where_a_walk_ended_and_see_only_the_rooms_that_they_know(engine):
    table = LiveTable(engine, "death-shatter")
    (wren,) = table.admit_ready_made(0)
    table.do("run-labyrinth", labyrinth="labyrinths/old-pump-house")
    table.do("go-to-room", room="Boiler Hall")
    table.do("skip-fight")
    table.do("go-to-room", room="Break Room")
    table.do("cairn", cairn=1, deed="honour")
    table.do("go-to-room", room="Valve Walk")
    assert table.log[-1] == "Go to Boiler Hall."
    assert "Valve Walk" not in wren.everything_sent
    assert wren.view["rooms"][-1]["title"] in table.log[-1]
