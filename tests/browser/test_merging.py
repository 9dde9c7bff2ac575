"""A player and a GM each change their copy of a character, and the two are merged in the page."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from tests.support.copies import as_link, handed_back, merge, other_device, page_load, table_for, update_at
from tests.support.pages import button, hurt, row, start_with, status, stored_saves, tap
from tests.support.player import ready_made
from tests.support.taps import double_tap

pytestmark = pytest.mark.warm_engine

GAME = "death-shatter"


def share(page):
    tap(page, "Characters", "Share")
    link = page.get_by_label("Link, without").input_value()
    tap(page, "Back to the sheet")
    return link


def paste(page, text):
    page.get_by_label("Or paste").fill(text)
    tap(page, "Import")


def link_to(save):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(save).encode()))
    return f"sheet/#c={packed.decode().rstrip('=')}"


def import_save(page, save):
    page.goto(f"{GAME}/{link_to(save)}")


def section(page, heading):
    return page.locator("dialog section", has=page.get_by_role("heading", name=heading))


def only_save(page):
    [stored] = stored_saves(page)
    return stored["save"]


def shards_and_weapons(character):
    return character.get("resources", {}).get("shards", 0), [
        each["name"] for each in character.get("weapons", ())
    ]


def test_the_gm_awards_shards_while_the_player_adds_a_weapon(page, open_page, book):
    weapons = [*(book.weapons[key].name for key in book.patrons["omen-pact"].loadout.weapons), "<b>Torch"]
    gm, player = page, open_page()
    start_with(player, GAME, "Wren")
    gm.goto(f"{GAME}/gm/")
    tap(gm, "Start a table", "Party", "Add or update a character")
    paste(gm, share(player))
    expect(status(gm, "Party")).to_have_text("1 of 1 standing")
    tap(gm, "World", "Award", "Increase Shards", "Confirm", "Party", "Hand back: Wren")
    link = gm.get_by_label("Link", exact=True).input_value()

    tap(player, "Gear", "Add a weapon")
    player.get_by_label("Name", exact=True).fill("<b>Torch")
    tap(player, "Confirm")
    expect(player.locator("dialog")).to_have_count(0)
    before = only_save(player)

    # Back and a reload change nothing, and a reload asks again.
    player.goto(link)
    expect(section(player, "At the GM's table")).to_contain_text("Shards 0 → 1.")
    expect(section(player, "On your sheet")).to_contain_text("Added the weapon <b>Torch.")
    player.reload()
    expect(button(player, "Merge")).to_be_visible()
    player.go_back()
    expect(player.locator(".rb-tray")).to_contain_text("left as it is")
    expect(player.locator("dialog")).to_have_count(0)
    assert only_save(player) == before

    player.goto(link)
    double_tap(button(player, "Merge"))
    expect(player.locator(".rb-tray")).to_contain_text("The two copies of Wren are merged.")
    expect(status(player, "Resolve")).to_be_visible()
    assert "#c=" not in player.url
    merged = only_save(player)
    assert shards_and_weapons(merged["character"]) == (1, weapons)
    assert merged["revision"] == before["revision"] + 1
    player.locator(".rb-tray").get_by_role("button", name="Undo").tap()
    expect(player.locator(".rb-tray")).to_contain_text("Undo: Merge")
    assert only_save(player)["character"] == before["character"]

    player.goto(link)
    tap(player, "Merge", "Log")
    expect(player.locator(".rb-journal li", has_text="Award 1 Shard")).to_have_count(1)
    merged = only_save(player)
    player.goto(link)
    expect(player.locator("dialog")).to_contain_text("nothing to merge")
    tap(player, "Leave it as it is")
    expect(status(player, "Resolve")).to_be_visible()
    assert only_save(player) == merged

    # The other way, after the GM has awarded one more.
    tap(gm, "Done", "World", "Award", "Increase Shards", "Confirm", "Party", "Add or update a character")
    paste(gm, share(player))
    expect(section(gm, "In the player's copy")).to_contain_text("Added the weapon <b>Torch.")
    expect(section(gm, "At this table")).to_contain_text("Shards 1 → 2.")
    tap(gm, "Merge")
    expect(gm.locator(".rb-tray")).to_contain_text("Update Wren.")
    [member] = only_save(gm)["character"]["members"].values()
    assert shards_and_weapons(member["character"]) == (2, weapons)


def test_two_links_in_one_message_are_seated_and_remove_says_what_would_be_lost(page, engine):
    page.goto(f"{GAME}/gm/")
    tap(page, "Start a table", "Party", "Add or update a character")
    assert page.get_by_role("link", name="Build one").get_attribute("href").endswith(f"/{GAME}/build/")
    wren, slag = (page.url.partition("gm/")[0] + link_to(ready_made(engine, GAME, at).save) for at in (0, 1))
    paste(page, f"Mine is {wren} and Sam's is {slag} thanks")
    expect(status(page, "Party")).to_have_text("2 of 2 standing")
    tap(page, "World", "Award", "Increase Shards each", "Confirm", "Party")
    row(page, "Slag").locator(".rb-combatant__who").tap()
    tap(page, "Remove")
    expect(page.locator("dialog")).to_contain_text("changes to Slag go with them: Shards 0 → 1.")
    tap(page, "Confirm")
    expect(page.locator(".rb-tray")).to_contain_text("Shards 0 → 1.")
    expect(status(page, "Party")).to_have_text("1 of 1 standing")


def test_a_conflict_must_be_answered_and_another_tabs_change_is_merged_too(page, engine):
    player = ready_made(engine, GAME)
    player.do("earn", amount=100)
    other = other_device(player)
    for device, name in ((player, "Wren the Red"), (other, "Wren the Blue")):
        device.do("rename", text=name)
        device.do("spend", amount=70)
    import_save(page, player.save)
    expect(status(page, "Resolve")).to_be_visible()
    second = page.context.new_page()
    second.goto(page.url)
    import_save(page, other.save)
    expect(page.locator("dialog")).to_contain_text("40 credits too many")
    expect(button(page, "Answer 1 question to merge")).to_be_disabled()

    hurt(second, 1)
    expect(section(page, "On your sheet")).to_contain_text("Resolve")
    expect(status(second, "Resolve")).to_have_text(left := "11/12")
    page.get_by_label("In the other copy: “Wren the Blue”").check()
    tap(page, "Merge")
    expect(page.locator(".rb-tray")).to_contain_text("40 credits too many")
    expect(second.locator(".rb-who")).to_contain_text("Wren the Blue")
    expect(status(page, "Resolve")).to_have_text(left)


def test_links_stay_short_after_many_evenings_and_still_merge(page, engine):
    player = ready_made(engine, GAME)
    gm, key = table_for(player), player.save["id"]
    for evening in range(12):
        own, tables = page_load(), page_load()
        for amount in range(1, 21):
            player.send("earn", {"amount": amount + evening}, command_id=next(own))
            gm.send("award", {"credits": 7 * amount + evening}, command_id=next(tables))
        for _ in range(3):
            for holder, ids, action, args in (
                (player, own, "earn", "amount"),
                (gm, tables, "award", "credits"),
            ):
                holder.send(action, {args: 5}, command_id=next(ids))
                holder.send("undo", command_id=next(ids))
        if evening < 11:
            merge(player, handed_back(gm, player))
            update_at(gm, as_link(player.save))

    def unpacked(link):
        assert len(link) < 2_000
        return json.loads(zlib.decompress(base64.urlsafe_b64decode(link.partition("#c=")[2] + "==")))

    import_save(page, player.save)
    shared = unpacked(share(page))
    # The engine's tests make their links with `as_link`, which must keep what the page does.
    shared["lineages"][""]["handed_back"] = False
    assert shared == as_link(player.save)

    page.goto(f"{GAME}/gm/")
    page.get_by_text("Import a file or a link").tap()
    page.locator("input[type=file]").set_input_files(
        {"name": "table.json", "mimeType": "application/json", "buffer": json.dumps(gm.save).encode()}
    )
    tap(page, "Party", "Hand back: Wren")
    answer = merge(player, unpacked(page.get_by_label("Link", exact=True).input_value()))
    assert (answer["journal_lines"], answer["conflicts"], player.save["id"]) == (26, [], key)
    assert player.values["credits"] == sum(8 * n + 2 * evening for n in range(1, 21) for evening in range(12))
