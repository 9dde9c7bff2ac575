from types import SimpleNamespace

import pytest

from rollbook_site import project_games
from rollbook_site.cli import main
from rollbook_site.project_file import find_project


@pytest.fixture
def loaded_once(monkeypatch, books):
    """Each command would read the same built-in rulebook again, which is nearly all of its time."""
    load = project_games.load_project_games

    def load_only_what_is_new(folder=None, only=None, packs=(), **more):
        if packs or more or only is None or find_project(folder):
            return load(folder, only, packs, **more)
        return {only: SimpleNamespace(book=books[only])}

    monkeypatch.setattr(project_games, "load_project_games", load_only_what_is_new)


@pytest.fixture
def rollbook(loaded_once, capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder. It gives the output, or with `code=2` the refusal."""
    monkeypatch.chdir(tmp_path)

    def command(*words, code=0):
        exited, printed = main([str(word) for word in words]), capsys.readouterr()
        assert exited == code, printed.err
        command.err = printed.err
        return printed.err if code else printed.out

    return command
