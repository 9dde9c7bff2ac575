"""Commands that run at once, output that cannot be written, and text that would control a terminal."""

import io
import json
import logging
import os
import subprocess
import sys
import threading
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from rollbook_site import building
from rollbook_site.cli import character_commands, main, save_files

ESCAPE = "\x1b]0;title\x07\x1b[2J\x9b31m"


@pytest.fixture(autouse=True)
def slag(tmp_path, monkeypatch, loaded_once, engine):
    monkeypatch.chdir(tmp_path)
    save = engine.answer({"op": "character.new", "game": "death-shatter", "ready_made": "slag"})["save"]
    Path("slag.json").write_text(json.dumps(save))


def saved():
    return json.loads(Path("slag.json").read_text())


def test_commands_at_once_each_take_effect(monkeypatch):
    """Every command has read the file before any of them goes on, which is the worst timing."""
    count, read_action = 4, character_commands.read_action
    barrier, codes = threading.Barrier(count), []

    def after_all_have_read(*arguments):
        barrier.wait(timeout=30)
        return read_action(*arguments)

    monkeypatch.setattr(character_commands, "read_action", after_all_have_read)
    Path("link.json").symlink_to("slag.json")
    threads = [
        threading.Thread(
            target=lambda name=name: codes.append(main(["character", "do", name, "damage", "1"]))
        )
        for name in ("slag.json", "link.json") * (count // 2)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert codes == [0] * count
    assert (saved()["revision"], saved()["character"]["resources"]["resolve"]) == (count, 18 - count)


def test_a_lock_that_is_never_released_ends_in_a_refusal(monkeypatch, capsys):
    monkeypatch.setattr(save_files, "LONGEST_WAIT_SECONDS", 0)
    codes = []
    with save_files.locked(Path("slag.json")):
        thread = threading.Thread(
            target=lambda: codes.append(main(["character", "do", "slag.json", "heal", "1"]))
        )
        thread.start()
        thread.join()
    assert codes == [2]
    assert "another command has held this file" in capsys.readouterr().err
    assert saved()["revision"] == 0


class FullDisk(io.StringIO):
    def write(self, text):
        raise OSError(28, "No space left on device")


@pytest.mark.parametrize(
    "words",
    [
        "--help",
        "--version",
        "roll d6",
        "odds d6 --json",
        "new-pack pack --json",
        "check --json",
        "character new --random qstar",
        "character show slag.json",
        "character show slag.json --json",
        "character do slag.json damage 1 --plan",
    ],
)
def test_a_full_disk_is_one_short_error(words, capsys):
    with redirect_stdout(FullDisk()):
        assert main(words.split()) == 2
    assert capsys.readouterr().err == "cannot write the output: No space left on device\n"


def test_an_action_that_was_saved_says_so_when_it_cannot_print(capsys):
    with redirect_stdout(FullDisk()):
        assert main(["character", "do", "slag.json", "damage", "1"]) == 2
    assert capsys.readouterr().err.startswith("the character was saved, but")
    assert saved()["revision"] == 1


def test_a_refusal_still_exits_with_2_when_it_cannot_be_printed():
    with redirect_stderr(FullDisk()):
        assert main(["roll", "d"]) == 2


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "rollbook_site", "roll", "d6"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "words",
    [
        ["roll", f"d6 {ESCAPE}"],
        ["roll", f"d6 # {ESCAPE}"],
        ["roll", "d6", f"--{ESCAPE}"],
        ["new-pack", f"pack{ESCAPE}"],
        ["character", "show", f"{ESCAPE}.json"],
        ["character", "new", "build.yaml"],
        ["character", "do", "slag.json", "use", ESCAPE],
        ["character", "do", "slag.json", "sleep", f"{ESCAPE}=1"],
        ["character", "do", "slag.json", "rename", ESCAPE],
        ["character", "do", "slag.json", "rename", ESCAPE, "--json"],
    ],
)
def test_no_escape_code_reaches_the_terminal(words, capsys):
    Path("build.yaml").write_text(f"game: death-shatter\npatron: {json.dumps(ESCAPE)}\n")
    main(words)
    printed = "".join(capsys.readouterr())
    assert printed.strip()
    assert printed.replace("\n", "").isprintable()


def test_nor_does_one_in_a_builds_log(capsys):
    with building._plain_errors(logging.WARNING):
        logging.getLogger("mkdocs.plugins.rollbook").warning("a%sb", "\x1b")
    assert capsys.readouterr().err == "a b\n"


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (["background", "luck = skill"], "luck = skill"),
        (["background", "luck=skill"], "luck=skill"),
        (["background", "=^.^="], "=^.^="),
        (["background", "text=a=b"], "a=b"),
        (["field=background", "text=luck = skill"], "luck = skill"),
    ],
)
def test_text_may_hold_an_equals_sign(words, text):
    assert main(["character", "do", "slag.json", "write", *words]) == 0
    assert saved()["character"]["notes"]["background"] == text
