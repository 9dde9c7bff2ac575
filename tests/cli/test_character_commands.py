import json
from pathlib import Path

import pytest

from rollbook_site.cli import main

BUILD = """\
game: death-shatter
name: Zoë Ångström 龍
patron: black-dragon-ring
resolve_stat: cool
attributes: {intuition: 2, muscle: 1, balance: 2, conduit: 1, nerd: 1, cool: 3, karma: 1}
shards: {draconic-rage: 3, stamina: 3, dodge: 1}
"""
TYPED = """\
Game: Death:Shatter
Name: Zoë Ångström 龍
Patron: The Black Dragon Ring
Resolve Stat:\xa0COOL
Attributes: {Intuition: 2d6, Muscle: 1, Balance: "2", Conduit: 1, Nerd: 1, Cool: 3D6, Karma: 1}
Shards:
  Draconic Rage: 3d6
  Endurance: 3
  dodge: 1
"""


@pytest.fixture
def run(capsys, tmp_path, monkeypatch, loaded_once):
    monkeypatch.chdir(tmp_path)

    def command(*words, code=0):
        assert main(["character", *words]) == code
        printed = capsys.readouterr()
        return printed.err if code else printed.out

    Path("build.yaml").write_text(BUILD, encoding="utf-8")
    Path("zoe.json").write_text(command("new", "build.yaml", "--seed", "1"))
    return command


def test_make_play_and_undo(run):
    for _ in range(3):
        said = run("do", "zoe.json", "use", "Draconic", "Rage")
    assert "+1 Bad Luck" in said
    run("do", "zoe.json", "damage", "5")
    run("do", "zoe.json", "heal", "2")
    run("do", "zoe.json", "undo")
    shown = json.loads(run("show", "zoe.json", "--json"))
    assert (shown["name"], shown["problems"]) == ("Zoë Ångström 龍", [])
    assert [shown["values"][key] for key in ("resolve", "dodge", "bad-luck", "capacity")] == [7, 0, 1, 60]
    assert "Success by 1" in run("do", "zoe.json", "use", "cool", "--dc", "8", "--faces", "3,3,3")
    assert "83.8% to succeed" in run("do", "zoe.json", "use", "cool", "dc=8", "--plan")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_build_as_people_type_it_reads_as_the_clean_one(run, encoding):
    Path("typed.yaml").write_bytes(TYPED.replace("\n", "\r\n").encode(encoding))
    assert run("new", "typed.yaml", "--seed", "1") == Path("zoe.json").read_text()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["use", "doge"], "the nearest is 'dodge'"),
        (["use", "sunder"], "You have not learned Sunder. (--allow"),
        (["damage", "-3"], "runs from 0"),
        (["damage", "lots"], "whole number"),
        (["damage"], "needs an amount"),
        (["sleep", "hom=yes"], "the nearest is 'home'"),
        (["slep"], "the nearest is 'sleep'"),
        (["undo"], "nothing to undo"),
        (["use", "cool", "--faces", "1,2"], "Too few faces"),
    ],
)
def test_a_refusal_changes_nothing(run, words, cause):
    before = Path("zoe.json").read_bytes()
    assert cause in run("do", "zoe.json", *words, code=2)
    assert Path("zoe.json").read_bytes() == before


def test_bad_files(run):
    Path("cut.json").write_text(Path("zoe.json").read_text()[:200])
    assert "may have been cut off" in run("show", "cut.json", code=2)
    Path("edited.json").write_text(Path("zoe.json").read_text().replace('"format": 2,', '"format": 2,,'))
    assert "edited.json:3: this is not the JSON" in run("show", "edited.json", code=2)
    Path("floats.json").write_text(Path("zoe.json").read_text().replace(": 1,", ": 1.0,"))
    assert run("show", "floats.json") == run("show", "zoe.json")
    assert "cannot read the file" in run("show", "nowhere.json", code=2)
    Path("empty.yaml").touch()
    assert "`game` must name one of" in run("new", "empty.yaml", code=2)


def test_a_failed_write_leaves_the_file_whole(run, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    before = Path("zoe.json").read_bytes()
    monkeypatch.setattr("os.fsync", full_disk)
    assert "nothing was changed" in run("do", "zoe.json", "damage", "1", code=2)
    assert Path("zoe.json").read_bytes() == before
    assert sorted(path.name for path in Path().iterdir()) == ["build.yaml", "zoe.json"]


def test_a_faulty_build_names_each_line(run):
    Path("typed.yaml").write_text(TYPED.replace("Endurance", "Endurence").replace("Patron", "Patrn"), "utf-8")
    assert run("new", "typed.yaml", code=2).splitlines() == [
        "typed.yaml:3: there is no field 'patrn'; the nearest is 'patron'",
        "typed.yaml:8: shards: Endurence: there is no skill or attribute 'Endurence'; "
        "the nearest is 'endurance'",
    ]


def test_names_of_several_words_need_no_quotes(run):
    run("do", "zoe.json", "learn", "Draconic", "Rage")
    assert json.loads(run("show", "zoe.json", "--json"))["values"]["draconic-rage"] == 4
    assert "Dodge" in run("do", "zoe.json", "use", "Dodge", "--plan")
    assert "the nearest is 'dodge'" in run("do", "zoe.json", "use", "doge", "--plan", code=2)


def test_real_dice_go_to_the_throws_that_they_name(run):
    run("do", "zoe.json", "weapon", "name=Cleaver", "complexity=conventional")
    assert "--dice damage=" in run("do", "zoe.json", "attack", "Cleaver", "--plan")
    plan = json.loads(run("do", "zoe.json", "attack", "Cleaver", "--plan", "--json"))
    counts = {throw["id"]: throw["count"] for throw in plan["throws"]}
    dice = [
        f"--dice={key}={','.join(face * counts[key])}" for key, face in (("damage", "5"), ("attack", "4"))
    ]
    run("do", "zoe.json", "attack", "Cleaver", "dc=2", *dice)
    thrown = json.loads(Path("zoe.json").read_text())["undo"][-1]["command"]["dice"]
    assert {each["purpose"]: set(each["faces"]) for each in thrown} == {"attack": {4}, "damage": {5}}
    assert "as in attack=6,4,3" in run("do", "zoe.json", "attack", "--dice", "4,4", code=2)
    assert "one throw twice" in run("do", "zoe.json", "attack", dice[0], dice[0], code=2)


def test_credits_are_read_whole(run):
    before = json.loads(run("show", "zoe.json", "--json"))["values"]["credits"]
    assert json.loads(run("do", "zoe.json", "earn", "1,500", "--json"))["values"]["credits"] == before + 1500
    assert "must be a whole number, not '2.5'" in run("do", "zoe.json", "earn", "2.5", code=2)


def test_new_rules_are_told_until_the_next_action(run):
    Path("ours").mkdir()
    Path("ours/skills.yaml").write_text("- replaces: dodge\n  cost: {dodge: 2}\n")
    notice = "The rules have changed since you last played: Dodge cost 0 dice → 2 dice"
    assert notice in run("show", "zoe.json", "--content", "ours")
    assert run("do", "zoe.json", "damage", "1", "--content", "ours").startswith(notice)
    assert json.loads(run("show", "zoe.json", "--json"))["rule_changes"] == ["Dodge cost 2 dice → 0 dice"]
    run("do", "zoe.json", "dismiss-changes")
    assert "changed" not in run("show", "zoe.json")


def test_two_files_merge_once_and_a_conflict_waits_for_a_choice(run):
    def shown():
        said = json.loads(run("show", "zoe.json", "--json"))
        return said["name"], said["values"]["credits"]

    credits = shown()[1]
    Path("gm.json").write_bytes(Path("zoe.json").read_bytes())
    for file, name in (("zoe.json", "Zo"), ("gm.json", "Zed")):
        run("do", file, "earn", "5")
        run("do", file, "rename", name)
    before = Path("zoe.json").read_bytes()
    assert "--keep name=incoming" in run("merge", "zoe.json", "gm.json", code=2)
    assert "as in name=mine" in run("merge", "zoe.json", "gm.json", "--keep", "mine", code=2)
    assert Path("zoe.json").read_bytes() == before
    assert "Added together" in run("merge", "zoe.json", "gm.json", "--keep", "name=incoming")
    assert shown() == ("Zed", credits + 10)
    assert "nothing new" in run("merge", "zoe.json", "gm.json")
    run("do", "zoe.json", "undo")
    assert shown() == ("Zo", credits + 5)
