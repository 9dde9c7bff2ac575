"""Buying and selling. The catalog here is the tests' own, so that tuning the starter kit changes nothing."""

from dataclasses import replace

import pytest

from rollbook import RollbookError
from rollbook.api import Engine
from rollbook.games.death_shatter.model import ListedArmor, ListedItem, ListedWeapon
from rollbook.games.qstar.model import Attack, ListedGear
from rollbook.rules.content import Adjustment
from tests.support.copies import handed_back, merge, other_device, table_for
from tests.support.player import Objection, Player, buttons_in
from tests.support.yaml_games import example

DS, SHOP = "death-shatter", "gear.shop"


def listed(kind, **entries):
    return {key: kind(id=key, name=key.title(), summary="For sale.", **each) for key, each in entries.items()}


@pytest.fixture(scope="module")
def shops(books):
    saw = {"complexity": "mechanical", "damage_type": "blunt", "weight": 4, "price": 251}
    plate = {"value": 9, "weight": 20, "heavy": True, "penalty": 10, "price": 200}
    goggles = {"kind": "body-mod", "price": 90, "effects": (Adjustment(to=("stealth",), by=2),)}
    catalog = {
        "weapons": listed(ListedWeapon, saw=saw, relic={**saw, "price": None}),
        "armor": listed(ListedArmor, coat={"value": 5, "price": 40, "starter_kit": True}, plate=plate),
        "items": listed(ListedItem, salve={"price": 10}, anvil={"weight": 500, "price": 1}, goggles=goggles),
    }
    gun = {"bulk": 1, "upkeep": 1, "attack": Attack(skill="light-weapons", damage=4, cost=2)}
    patrons = {key: replace(each, loadout=type(each.loadout)()) for key, each in books[DS].patrons.items()}
    return Engine(
        {
            DS: replace(books[DS], patrons=patrons, foes={}, **catalog),
            "qstar": replace(books["qstar"], gear=listed(ListedGear, gun=gun), foes={}),
            "rust-and-root": example("rust-and-root"),
            "low-tide": example("low-tide"),
        }
    )


@pytest.fixture
def indigo(shops):
    """She has 3 Muscle, moves 25 ft, and has 300 credits."""
    player = Player(shops, DS, ready_made="indigo")
    player.do("earn", amount=300)
    return player


def held(player, field):
    return [(each["name"], each.get("count", 1)) for each in player.save["character"].get(field, ())]


def test_a_purchase_is_one_step_and_one_line(indigo):
    before = indigo.save
    for _ in range(2):
        indigo.send("buy", {"item": "Saw"}, command_id="one-tap")
    assert (indigo.has("credits"), held(indigo, "weapons")) == ((49,), [("Saw", 1)])
    assert len(indigo.save["undo"]) == len(before["undo"]) + 1
    [line] = indigo.save["journal"][len(before["journal"]) :]
    assert line.startswith("Buy Saw for 251 credits. Credits 300 → 49.")
    indigo.do("undo")
    assert indigo.save["character"] == before["character"]


def test_each_card_says_what_buying_does(indigo):
    cards, (movement,) = indigo.items(tab=SHOP), indigo.has("movement")
    assert cards["Saw"]["changes"] == ["Attack 3d6 Muscle for 2d6 Blunt damage", "Can jam", "Load 0 → 4 lb"]
    assert cards["Goggles"]["changes"] == ["Stealth 1d6 → 3d6"]
    assert cards["Plate"]["changes"][:2] == ["Armor 0 → 9", f"Movement speed {movement} → {movement - 10} ft"]
    indigo.do("buy", item="plate")
    indigo.do("buy", item="goggles")
    assert indigo.has("armor", "movement", "stealth", "credits") == (9, movement - 10, 3, 10)
    cards = indigo.items(tab=SHOP)
    assert cards["Coat"]["changes"][0] == "Armor 9 → 5"
    assert cards["Coat"]["warning"] == "You are 30 credits short."
    assert "adds nothing" in cards["Goggles"]["warning"]


def test_the_weight_limit_is_advice(indigo):
    indigo.do("setting", setting="weight-capacity", option="on")
    assert "over your weight capacity" in indigo.items(tab=SHOP)["Anvil"]["warning"]
    assert "over your weight capacity" in indigo.do("buy", item="anvil")["notes"][-1]


def test_too_little_money_needs_the_gm(indigo):
    with pytest.raises(Objection, match="This costs 502 credits, and you have 300"):
        indigo.do("buy", item="saw", count=2)
    indigo.do("buy", item="saw", count=2, allow=True)
    assert (indigo.has("credits"), held(indigo, "weapons")) == ((0,), [("Saw", 1), ("Saw", 1)])


def test_a_price_can_be_typed_or_waived(indigo):
    indigo.do("buy", item="salve", count=3, price=7)
    indigo.do("buy", item="salve", free=1)
    assert (indigo.has("credits"), held(indigo, "gear")) == ((279,), [("Salve", 4)])
    assert "no listed price" in indigo.plan("buy", item="relic")["warnings"][0]


def test_new_armor_is_put_on_unless_it_is_a_spare(indigo):
    for name in ("coat", "plate"):
        indigo.do("buy", item=name)
    indigo.do("buy", item="plate", free=1)
    indigo.do("buy", item="coat", equip=0)
    assert [each.get("is_worn", False) for each in indigo.save["character"]["armor"]] == [
        False,
        True,
        False,
        False,
    ]


def test_selling_pays_half_rounded_down_or_a_typed_price(indigo):
    indigo.do("buy", item="saw")
    indigo.do("buy", item="salve", count=3)
    assert "this one is ours" in indigo.plan("sell", item="Saw")["notes"][0]
    indigo.do("sell", item="Saw")
    indigo.do("sell", item="Salve", count=2, price=50)
    assert indigo.has("credits") == (300 - 251 - 30 + 125 + 100,)
    assert (held(indigo, "weapons"), held(indigo, "gear")) == ([], [("Salve", 1)])
    with pytest.raises(RollbookError, match="'count' runs from 1 to 1"):
        indigo.do("sell", item="Salve", count=2)


def test_an_edited_item_keeps_its_price_and_a_sold_one_is_gone(indigo):
    indigo.do("buy", item="goggles")
    indigo.do("buy", item="salve")
    goggles = indigo.save["character"]["gear"][0]["id"]
    indigo.do("gear", item=goggles, name="Old goggles")
    assert indigo.do("sell", item=goggles)["label"] == "Sell Old goggles for 45 credits"
    with pytest.raises(RollbookError, match="no longer there"):
        indigo.do("sell", item=goggles)


def test_hiding_the_kit_stops_its_sale_and_not_its_resale(indigo):
    assert [name for name, each in indigo.items(tab=SHOP).items() if each.get("is_starter_kit")] == ["Coat"]
    indigo.do("buy", item="coat")
    indigo.do("setting", setting="starter-kit", option="hidden")
    assert "cost" not in indigo.items(tab=SHOP)["Coat"]
    with pytest.raises(RollbookError, match="hides our starter kit"):
        indigo.do("buy", item="Coat")
    indigo.do("sell", item="Coat")
    assert indigo.has("credits", "armor") == (280, 0)


def test_an_items_page_offers_to_buy_it(indigo):
    advice = indigo.ask("character.advise", save=indigo.save, collection="armor", id="coat")["advice"]
    assert advice["text"] == "has none of these, and 300 credits. With one: Armor 0 → 5."
    indigo.send(advice["buttons"][0]["action"], advice["buttons"][0]["args"])
    assert indigo.has("credits", "armor") == (260, 5)


def test_the_gm_shops_for_a_member_and_both_purchases_merge(indigo):
    gm = table_for(indigo)
    panel = gm.view(tab=f"member-{indigo.save['id']}")["blocks"]
    [tab] = [
        each["args"]["tab"] for block in panel for each in block.get("buttons", ()) if each["label"] == "Shop"
    ]
    [buy] = gm.items(tab=tab)["Plate"]["buttons"]
    assert gm.send(buy["action"], buy["args"])["label"] == "Indigo: Buy Plate for 200 credits"
    indigo.do("buy", item="goggles")
    merged = merge(indigo, handed_back(gm, indigo))
    assert (merged["conflicts"], merged["warnings"]) == ([], [])
    assert indigo.has("credits", "armor", "stealth") == (10, 9, 3)


def test_what_one_copy_bought_outlives_the_pile_that_the_other_sold(indigo):
    indigo.do("buy", item="salve", count=2)
    other = other_device(indigo)
    other.do("sell", item="Salve", count=2)
    indigo.do("buy", item="salve")
    for mine, theirs in ((other_device(other), indigo.save), (other_device(indigo), other.save)):
        assert merge(mine, theirs)["conflicts"] == []
        assert (mine.has("credits"), held(mine, "gear")) == ((280,), [("Salve", 1)])


def test_a_merge_warns_of_one_item_sold_twice(indigo):
    indigo.do("buy", item="saw")
    other = other_device(indigo)
    for player in (indigo, other):
        player.do("sell", item="Saw")
    [warning] = merge(indigo, other.save)["warnings"]
    assert warning.startswith("Both copies gave up the weapon Saw.")


def test_qstar_gear_ties_up_resources_until_it_is_given_up(shops):
    juno = Player(shops, "qstar", ready_made="pilot")
    points, most = juno.has("resources", "max-resources")
    assert juno.items(tab="assets.shop")["Gun"]["changes"][0] == "Attack d8 Light Weapons for 4 damage"
    juno.do("buy", item="gun", count=2)
    assert juno.has("resources", "max-resources") == (points - 2, most - 2)
    juno.do("sell", item="Gun")
    assert juno.has("resources", "max-resources") == (points - 2, most - 1)
    juno.do("sell", item="Gun", price=1)
    assert juno.has("resources", "max-resources") == (points - 1, most)


def test_a_yaml_game_buys_and_sells(shops):
    player = Player(shops, "rust-and-root", random=True, seed=1)
    player.do("resource", resource="cogs", by=40)
    cogs, armor = player.has("cogs", "armor-value")
    assert f"Armor {armor} → {armor + 2}" in player.items(tab=SHOP)["Door plate"]["changes"]
    player.do("buy", item="Door plate")
    assert player.has("cogs", "armor-value") == (cogs - 20, armor + 2)
    [sell] = [each for each in buttons_in(player.items(tab="gear")["Door plate"]) if each["action"] == "sell"]
    assert "Rollbook's default" in player.plan("sell", **sell["args"])["notes"][0]
    player.send("sell", sell["args"])
    assert player.has("cogs", "armor-value") == (cogs - 10, armor)


def test_a_yaml_game_sets_its_own_resale_rate():
    book = example("rust-and-root")
    book = replace(book, game=replace(book.game, inventory=replace(book.game.inventory, resale=25)))
    player = Player(Engine({"rust-and-root": book}), "rust-and-root")
    player.do("buy", item="Door plate", free=1)
    plan = player.plan("sell", item="Door plate")
    assert (plan["title"], plan["notes"][0]) == (
        "Sell Door plate for 5 cogs",
        "An item sells for 25% of its price.",
    )


def test_a_game_with_no_prices_has_no_shop(shops):
    player = Player(shops, "low-tide")
    assert player.view(tab=SHOP)["tab"] == "play"
    with pytest.raises(RollbookError, match="no shop"):
        player.do("buy", item="crowbar")


def test_a_body_mods_dice_are_lasting(engine):
    wren = Player(engine, DS, ready_made="wren")
    wren.do("setting", setting="weight-capacity", option="on")
    assert "Weight capacity 24 → 48 lb" in wren.items(tab=SHOP)["Hydraulic arm"]["changes"]
    wren.do("buy", item="hydraulic-arm", free=1)
    assert wren.items(tab="pools")["Lift"]["detail"] == "+2 from Hydraulic arm"


def test_a_weapons_card_has_the_real_attack_and_the_held_weapons(engine):
    indigo = Player(engine, DS, ready_made="indigo")
    for item in ("targeting-implant", "chainsword"):
        indigo.do("buy", item=item, free=1)
    attack, held, *_ = indigo.items(tab=SHOP)["Riot gun"]["changes"]
    # Muscle 3, and 1 for the implant.
    assert attack.startswith("Attack 4d6 Muscle")
    assert held.startswith("Compare your Chainsword: ")
    assert attack in " ".join(indigo.do("buy", item="riot-gun", free=1)["notes"])
    assert indigo.items(tab="play")["Riot gun"]["value"] == "4d6"


@pytest.mark.parametrize("dice", [0, 2])
def test_heavy_armor_says_who_can_roll_for_it(shops, dice):
    build = {"patron": "black-dragon-ring", "resolve_stat": "cool", "shards": {"heavy-armor": dice}}
    player = Player(shops, DS, build=build)
    warning = player.items(tab=SHOP)["Plate"]["warning"]
    assert ("You lack the Heavy Armor talent" in warning) == (not dice)
    # 32 ft, less 1 for each of its 20 lb, rounds down to 10.
    assert "leaves you 10 ft" in warning
    player.do("buy", item="plate", free=1)
    _, roll = player.items(tab="gear")["Plate"]["buttons"]
    assert roll["label"] == ("Roll Heavy Armor" if dice else "Fail the check")
    player.send(roll["action"], {**roll["args"], "dc": 7} if dice else {}, faces=[3, 4] if dice else None)
    # A success takes 10 − 2 off the 32.
    assert player.has("movement") == (20 if dice else 10,)
    row = player.items(tab="gear")["Plate"]
    assert ("check passed" if dice else "check failed") in row["detail"]
    assert len(row["buttons"]) == 1


@pytest.mark.parametrize(("faces", "fit"), [([2, 3], "check passed"), ([2, 2], "check failed")])
def test_a_listed_suit_brings_the_dc_of_its_check(engine, faces, fit):
    build = {"patron": "black-dragon-ring", "resolve_stat": "cool", "shards": {"heavy-armor": 2}}
    player = Player(engine, DS, build=build)
    player.do("buy", item="riot-gear", free=1)
    player.do("use", skill="heavy-armor", faces=faces)
    assert fit in player.items(tab="gear")["Riot gear"]["detail"]


def test_a_qstar_weapon_without_numbers_shows_those_that_it_attacks_with(engine, books):
    rook = Player(engine, "qstar", ready_made=books["qstar"].game.ready_made[0].id)
    damage, cards = books["qstar"].number("usual-damage"), rook.items(tab="assets.shop")
    assert f"Compare your Boarding axe: d10 for {damage} damage" in " ".join(cards["Combat knife"]["changes"])
    assert cards["Sidearm"]["cost"] == "1 Resource"
    assert cards["Boarding axe"]["buttons"][0]["label"] == "Sell or give up"
    for _ in range(2):
        axe = rook.items(tab="fight")["Boarding axe"]
        assert f"damage {damage} for" in axe["detail"]
        assert rook.plan("attack", **axe["buttons"][0]["args"])["working"].startswith(f"wounds: {damage} +")
        rook.do("buy", item="combat-knife")
