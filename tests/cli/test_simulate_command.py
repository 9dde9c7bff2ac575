"""`rollbook simulate`, from its words to its report."""

import json
import multiprocessing
import sys
from pathlib import Path

import pytest

from rollbook.games import GAME_IDS, code_for
from rollbook.rules.simulation import Simulation, simulate, table_of
from rollbook.rules.views.ready_made import ready_made
from rollbook_site.cli.journal_text import told_lines
from rollbook_site.cli.progress import Progress
from rollbook_site.simulation.fights import play_fights
from tests.support.manual import blocks
from tests.support.yaml_games import starter_files, write

DUEL = ("simulate", "death-shatter", "--party", "wren", "--foes", "loman")


@pytest.fixture
def result(rollbook):
    return lambda *words: json.loads(rollbook(*words, "--json"))


def duel(book, equipped=True):
    code = code_for(book.game.id)
    wren = ready_made(code.characters, book, "wren", equipped=equipped)
    return code, book, table_of(code, book, [wren], [code.listed_foe(book, "loman")])


def names(answer):
    return [member["name"] for member in answer["members"]]


def test_it_gives_the_engines_numbers_on_any_number_of_cores(result, rollbook, book):
    one, two = (result(*DUEL, "--fights", 25, "--seed", 3, "--cores", cores) for cores in (1, 2))
    tally = simulate(*duel(book), 25, 3)
    assert one == two
    assert rollbook.err == ""
    assert next(iter(one)) == "win_rate"
    assert 0 < one["win_rate"] == tally.wins / 25 < 1
    assert one["interval"] == list(tally.interval)
    assert one["members"][0]["damage_dealt"] == tally.dealt["player-1"] / 25
    assert one["members"][1]["fall_rate"] == tally.falls["foe-1"] / 25


def test_the_manual_shows_what_it_prints(rollbook):
    command, _, shown = blocks("simulation")[0][1].removeprefix("$ rollbook ").partition("\n")
    assert rollbook(*command.split(), "--cores", 1).startswith(shown)


def test_a_drawn_seed_repeats_the_run(result):
    first = result(*DUEL, "--fights", 3)
    assert result(*DUEL, "--fights", 3, "--seed", first["seed"]) == first


def test_the_loadout_is_given_unless_refused_and_it_says_which(result, book):
    bare = result(*DUEL, "--fights", 5, "--seed", 1, "--unequipped")
    assert bare["members"][0]["damage_taken"] == simulate(*duel(book, False), 5, 1).taken["player-1"] / 5
    assert "The suggested loadout was not given to Wren." in bare["notes"]
    assert "was given to Wren" in result(*DUEL, "--fights", 1)["notes"][0]
    hidden = result(*DUEL, "--fights", 5, "--seed", 1, "--setting", "starter-kit=hidden")
    assert hidden["members"] == bare["members"]
    assert not any("loadout" in note for note in hidden["notes"])


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_game_reports_in_words(rollbook, books, game):
    foe = next(iter(books[game].collection("foes").values()))
    printed = rollbook("simulate", game, "--foes", f"{foe.name}:2", "--fights", 2, "--seed", 1)
    assert f"against {foe.name} × 2\n" in printed
    assert "of 2 fights (95% interval: " in printed
    assert "No --party was named" in printed
    assert code_for(game).stated_tactics(books[game])[0] in printed


def test_watching_replays_the_very_fight_that_was_counted(result, rollbook, book):
    watched, tally = result(*DUEL, "--seed", 3, "--watch", 4), simulate(*duel(book), 1, 3, first=3)
    assert watched["outcome"] == ("win" if tally.wins else "loss")
    assert watched["members"][1]["health"] == 10 - tally.taken["foe-1"] + tally.healed["foe-1"]
    assert watched["journal"][-1]["round"] == watched["rounds"]
    assert "\nRound 1\n  Start a fight." in rollbook(*DUEL, "--seed", 3, "--watch")


def test_files_tables_and_encounters_supply_the_sides(rollbook, result):
    rollbook("character", "new", "--game", "death-shatter", "--ready-made", "slag", "--out", "a,b.json")
    rollbook("character", "do", "a,b.json", "damage", 5)
    hurt = result("simulate", "death-shatter", "--party", "a,b.json", "--foes", "husk,moth:2", "--fights", 1)
    assert (names(hurt), hurt["members"][0]["health"]) == (["Slag", "Husk", "Moth 1", "Moth 2"], 13)
    assert "Already hurt as each fight starts: Slag." in hurt["notes"]

    rollbook("table", "new", "death-shatter", "--out", "t.json")
    rollbook("table", "seat", "t.json", "a,b.json")
    rollbook("table", "add-foes", "t.json", "Guard", 2, "resolve=4")
    before, words = Path("t.json").read_bytes(), ("simulate", "--table", "t.json", "--fights", 1)
    assert names(result(*words)) == ["Slag", "Guard 1", "Guard 2"]
    assert names(result(*words, "--party", "wren", "--foes", "guard")) == ["Wren", "Guard"]
    met = result(*words, "--encounter", "Alley mugging")
    assert names(met) == ["Slag", "Street thug 1", "Street thug 2", "Feral hound"]
    assert Path("t.json").read_bytes() == before
    assert "is for 'death-shatter', not Q*" in rollbook("simulate", "qstar", "--table", "t.json", code=2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "name the foes, as in --foes tunnel-rat:3"),
        (
            "--foes lomen",
            "no foe or file called 'lomen'; the nearest is 'loman'. A pack's foes need --content",
        ),
        ("--foes loman --party slog", "called 'slog'; the nearest is 'slag'"),
        ("--foes loman --party gone.json", "gone.json:1: cannot read the file"),
        ("--foes loman:0", "a count from 1 to 60 must follow the colon"),
        ("--foes loman:60", "a fight may have 60 members, not 64"),
        ("--foes loman --party ,", "--party names nobody"),
        ("--foes loman --fights 0", "a whole number from 1 to 1,000,000 is needed"),
        ("--foes loman --seed -1", "a seed is a whole number from 0"),
        ("--foes loman --setting starter-kit=no", "write starter-kit=shown or starter-kit=hidden"),
        ("--encounter alley-muging", "the nearest is 'alley-mugging'"),
    ],
)
def test_bad_input_names_its_cause(rollbook, words, cause):
    assert cause in rollbook("simulate", "death-shatter", *words.split(), code=2)


def test_it_states_the_targets_the_foes_tactics_and_an_unused_ability(rollbook):
    printed = " ".join(rollbook("simulate", "skirmish", "--foes", "lookout:2", "--fights", 1).split())
    assert "The party attacks the foe with the least HP left, at random among equals." in printed
    assert "How the foes fight Lookout × 2 (" in printed
    assert "Suppressing Fire" in printed.partition("Never used by these tactics")[2]
    assert "Warning" not in printed


def test_a_first_name_is_enough(result):
    answer = result("simulate", "qstar", "--party", "rook", "--foes", "pirate-boarder", "--fights", 1)
    assert names(answer)[0] == "Rook Tamsin"


def test_a_foe_with_no_attack_is_named(rollbook, tmp_path):
    files = starter_files()
    write(tmp_path, **files | {"foes": files["foes"].replace("grants: [sword]", "")})
    Path("rollbook.yaml").write_text("title: Trial\ngames: [trial]\n")
    for words in (("simulate", "--foes", "bandit"), ("rate", "--dry-run", "--only", "bandit")):
        printed = " ".join(rollbook(*words, "--fights", 1, "--cores", 1).split())
        assert "Warning: Bandit has nothing to attack with. A foe gets an attack from its `grants`" in printed


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Round 1: Rat 1.", []),
        ("Round 2: Rex. Rat 1 did not use Dismiss. Rex: Action points 0 → 4.", []),
        ("Round 2: Rex. Rat 1: Burns. HP 2 → 1. Rex: Awake.", ["Rat 1: Burns. HP 2 → 1.", "Rex: Awake."]),
        ("Rat 1: Bite. Rex: HP 5 → 4. Rex may use Dismiss now.", ["Rat 1: Bite. Rex: HP 5 → 4."]),
        ("Rex: No Resolve is left. Respawn at a cairn, or go home.", ["Rex: No Resolve is left."]),
    ],
)
def test_a_watched_fight_has_no_turn_lines_or_prompts(line, told):
    assert told_lines(line, ["Rex", "Rat 1"]) == told


def test_ctrl_c_leaves_no_process_behind(book):
    def interrupt(_fights):
        raise KeyboardInterrupt

    before = multiprocessing.active_children()
    with pytest.raises(KeyboardInterrupt):
        play_fights(book, Simulation(*duel(book)), 500, 2, interrupt)
    assert multiprocessing.active_children() == before


def test_progress_goes_to_a_terminal_and_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with Progress(2_000, "fight"):
        pass
    printed = capsys.readouterr()
    assert (printed.out, printed.err) == ("", f"\r0 of 2,000 fights\r{' ' * 19}\r")
