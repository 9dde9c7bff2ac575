"""What the commands say about foes, and about mistakes in writing one."""

from pathlib import Path

import pytest


def test_lookup_gives_a_foes_tactics_and_threat(rollbook):
    printed = rollbook("lookup", "death-shatter", "loman", "--limit", 1)
    assert "How it fights\n\nIt attacks" in printed
    assert "\nThreat " in printed


def test_rate_finds_the_game_that_has_the_foe(rollbook):
    assert "Pirate boarder" in rollbook("rate", "--only", "pirate-boarder", "--fights", 1, "--dry-run")
    assert "need --content DIR" in rollbook("rate", "--only", "bog-hag", "--dry-run", code=2)


@pytest.mark.parametrize(
    ("name", "fields", "advice"),
    [
        ("foes", "resolve: 3, health: 5", "there is no field 'health'; this game calls it 'resolve'"),
        ("encounters", "foes: ['loman:2']", "write a count of foes as {foe: loman, count: 2}"),
    ],
)
def test_a_mistake_in_a_pack_says_what_to_write(rollbook, name, fields, advice):
    Path("bog/death-shatter").mkdir(parents=True)
    Path("bog/pack.yaml").write_text("name: Bog\n")
    Path(f"bog/death-shatter/{name}.yaml").write_text(f"- {{name: Hag, summary: Old., {fields}}}\n")
    assert advice in rollbook("simulate", "death-shatter", "--content", "bog", code=2)
