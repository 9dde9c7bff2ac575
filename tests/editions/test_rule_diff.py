"""What `rollbook diff` says about each kind of change. The commands' tests cover where editions come from."""

import gzip
import json
from pathlib import Path

import pytest

from rollbook import RollbookError
from rollbook_site.editions.compare import compare_game
from rollbook_site.editions.sentences import marked_words, sentences
from rollbook_site.site.published_data import published_data

RELEASE = Path(__file__).parent.parent / "fixtures/release-skirmish-published.json.gz"


def record(data, address):
    collection, _, key = address.partition("/")
    among = data[collection] if collection in ("rulings", "settings") else data["entries"]
    return next(
        each for each in among if each["id"] == key and each.get("collection", collection) == collection
    )


def lines(old, new):
    compared = compare_game(old, new, ("old", "new"))
    return [
        f"{each.name}: {change.text}"
        for group in compared.groups
        for each in group.subjects
        for change in each.changes
    ]


@pytest.fixture
def skirmish(books):
    return published_data(books["skirmish"]), published_data(books["skirmish"])


def test_an_edition_does_not_differ_from_itself(skirmish):
    assert compare_game(*skirmish, ("old", "new")).summary == "Nothing has changed."


def test_each_change_is_told_once_as_a_player_reads_it(book):
    old, new = published_data(book), published_data(book)
    claw = record(new, "skills/shroud-claw")
    claw["checks"][0] |= {"dc": "12 - stealth", "failure": "You are seen."}
    record(new, "skills/draconic-rage")["cost"] = {"dodge": 2}
    record(new, "skills/dark-strike")["requires"] = {"skill": "stealth", "mastery": 2}
    record(new, "settings/mastery-at-creation")["default"] = "on"
    assert lines(old, new) == [
        "Draconic Rage: Cost: was 1 die of Dodge; now 2 dice of Dodge",
        "Shroud Claw: DC 14 to 12 (now DC 12 − Stealth)",
        "Shroud Claw: Roll, on a failure: was “The attack goes ahead with no bonus.”; now “You are seen.”",
        "Dark Strike: Requires: was Kali-Sudo and Tigers Paw; now Kali-Sudo, "
        "Tigers Paw and Stealth at Mastery 2",
        "Mastery at creation: Default: was off; now on",
        "Slag: Draconic Rage cost: was 1 die; now 2 dice",
    ]


def test_a_number_is_told_with_what_follows_from_it(skirmish):
    old, new = skirmish
    new["game"]["numbers"] |= {"gun-range": 20, "base-movement": 6, "wounded-hp": 3}
    told = lines(old, new)
    assert "Gun range: 16 to 20" in told
    assert "Ranged Attack: Range: was 16 tiles; now 20 tiles" in told
    assert "Wounded: Highest HP at which it holds 2 to 3" in told
    assert "Rex: Movement 7 to 8" in told
    assert sum(line.startswith("Ranged Attack:") for line in told) == 1


def test_the_same_rule_written_another_way_is_no_change(skirmish):
    old, new = skirmish
    record(new, "conditions/wounded")["at_hp"] = 2
    record(new, "professions/gunman")["bonuses"] = {"charm": 1, "sharp": 2}
    assert lines(old, new) == []


def test_a_rename_is_one_line_however_many_entries_link_to_it(books):
    old = published_data(books["skirmish"])
    text = (
        json.dumps(old)
        .replace('"dashing"', '"sprinting"')
        .replace("conditions/dashing", "conditions/sprinting")
    )
    new = json.loads(text)
    record(new, "conditions/sprinting").update(
        name="Sprinting", former_ids=["dashing"], aliases=record(old, "conditions/dashing")["aliases"]
    )
    assert lines(old, new) == ["Sprinting: Renamed from Dashing."]
    assert lines(new, old) == ["Dashing: Renamed from Sprinting."]


def test_what_comes_and_goes(skirmish):
    old, new = skirmish
    new["entries"].append(
        {**record(old, "professions/gunman"), "id": "scout", "name": "Scout", "summary": "Goes ahead."}
    )
    new["rulings"].remove(record(new, "rulings/the-die"))
    new["game"]["ready_made"][0]["build"]["skills"]["sharp"] = 6
    told = lines(old, new)
    assert told[:2] == [
        "Scout: New profession. Goes ahead. (Bonus: +2 Sharp, +1 Charm)",
        "Which die you roll: Removed.",
    ]
    assert told[2] == "Rex: Skills, Sharp 5 to 6"
    assert told[-1].startswith("Rex: No longer a legal build: ")
    assert "1 addition and 1 removal" in compare_game(old, new, ("old", "new")).summary


def test_only_the_sentences_that_changed_are_quoted(skirmish):
    old, new = skirmish
    record(old, "actions/dash")["text"] = "You run. It takes your action. **Nobody** can stop you."
    record(new, "actions/dash")["text"] = (
        "You run. It takes a free action. **Nobody** can stop you. Then rest."
    )
    record(new, "actions/dash")["summary"] = f"*{record(old, 'actions/dash')['summary']}*"
    assert lines(old, new) == [
        "Dash: Summary: Only its links or its formatting changed.",
        "Dash: Text: was “It takes your action.”; now “It takes a free action.”",
        "Dash: Text: added “Then rest.”",
    ]


def test_sentences_follow_the_markdown():
    prose = "It comes to\n6. That is all.\n\n- One\n- Two\n\n| Roll | Get |\n|---|---|\n| 1 | A rat |"
    assert sentences(prose, lambda text: " ".join(text.split())) == [
        *("It comes to 6.", "That is all.", "One", "Two", "Roll · Get", "1 · A rat")
    ]
    assert marked_words("a big rat", "a rat") == [("a", False), ("big", True), ("rat", False)]


def test_the_last_releases_json_is_compared_as_far_as_it_goes(books):
    """The fixture is `api/v1/skirmish.json` as release 0.1 published it."""
    released, today = json.loads(gzip.decompress(RELEASE.read_bytes())), published_data(books["skirmish"])
    today["game"]["numbers"]["maul-range"] = 8
    compared = compare_game(released, today, ("old", "new"))
    assert "Maul: Range: was 6 tiles; now 8 tiles" in lines(released, today)
    assert "Stats" not in [group.heading for group in compared.groups]
    assert "not compared: Stats; Resources" in compared.notes[0]


def test_a_field_that_an_edition_lacks_or_that_we_do_not_know_is_mentioned(skirmish):
    old, new = skirmish
    del old["game"]["luck_skill"]
    record(new, "actions/dash")["fuel_cost"] = 2
    assert "not compared: Luck skill." in compare_game(old, new, ("old", "new")).notes[0]
    assert lines(old, new) == [
        "Dash: Its “fuel cost” has changed, which takes a later release of the software to read."
    ]


def test_a_file_that_was_damaged_by_hand_is_refused(skirmish):
    old, new = skirmish
    record(new, "actions/dash")["text"] = "See [[skills/nowhere]]."
    with pytest.raises(RollbookError, match="refers to 'nowhere' that it does not hold"):
        lines(old, new)
    record(old, "actions/dash")["speed"] = 3
    with pytest.raises(
        RollbookError, match="old: its skirmish cannot be read: actions: speed: a list is needed"
    ):
        lines(old, new)
