"""The rule links that a game's code writes out are checked before anything is built."""

from shutil import copytree

import pytest

from rollbook import RollbookError
from rollbook.games import GAME_IDS, game_code
from rollbook_site import project
from rollbook_site.building import build_site
from rollbook_site.cli import main
from rollbook_site.content.code_links import check_code_links, links_in
from rollbook_site.content.loader import load_games
from rollbook_site.content.problems import ContentError

FORMS = '''\
"""A form links to rules/like-this one."""
SOUND = ["rules/turns", "rules/turns#your-turn", "settings/ties", f"rules/{name}", f"{game}rules/part"]
ENTRY = "rules/trns"
SECTION = Plan("Wait", link="rules/turns#yor-turn")
COLLECTION = ("A sentence.", "rule/turns")
FILLED_IN = f"condition/{key}"
'''


@pytest.fixture
def broken_code(tmp_path, monkeypatch):
    folder = tmp_path / "engine/rollbook/games/skirmish/views"
    folder.mkdir(parents=True)
    (folder / "forms.py").write_text(FORMS, encoding="utf-8")
    monkeypatch.setattr(project, "ENGINE", tmp_path / "engine/rollbook")


@pytest.fixture
def skirmish_only(tmp_path, monkeypatch):
    """Content that is quick to load."""
    (tmp_path / "content").mkdir()
    copytree(project.CONTENT / "skirmish", tmp_path / "content/skirmish")
    monkeypatch.setattr(project, "CONTENT", tmp_path / "content")


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_link_is_found_on_its_line(game):
    links = list(links_in(game_code(game).package))
    assert links
    for file, line, address in links:
        written = (project.ENGINE.parent / file).read_text(encoding="utf-8").splitlines()[line - 1]
        assert address.removesuffix("}") in written


def test_every_broken_link_is_named_with_its_file_and_line(broken_code):
    with pytest.raises(ContentError) as refused:
        check_code_links(load_games(project.CONTENT, "skirmish"))
    entry, section, collection, filled_in = map(str, refused.value.problems)
    file = "rollbook/games/skirmish/views/forms.py"
    assert entry.startswith(f"{file}:3: the link 'rules/trns' is broken") and "rules/turns" in entry
    assert section.startswith(f"{file}:4: ") and "no section 'yor-turn'" in section and "your-turn" in section
    assert collection.startswith(f"{file}:5: the link 'rule/turns' is broken")
    assert (
        filled_in.startswith(f"{file}:6: ")
        and "called 'condition'" in filled_in
        and "'conditions'" in filled_in
    )


def test_a_broken_link_fails_the_check(broken_code, skirmish_only, capsys):
    assert main(["check"]) == 2
    assert capsys.readouterr().err.count("skirmish/views/forms.py:") == 4


def test_a_broken_link_fails_the_build(broken_code, skirmish_only, tmp_path):
    with pytest.raises(RollbookError, match=r"(?s)forms\.py:3: .*forms\.py:4: .*forms\.py:5: "):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def cairns_pack(folder, *section_ids):
    sections = "".join(f"    - {{id: {key}, name: Ours, text: Our rule.}}\n" for key in section_ids)
    (folder / "rules.yaml").write_text(f"- replaces: cairns\n  sections:\n{sections}", encoding="utf-8")
    return load_games(project.CONTENT, "death-shatter", [folder])


def test_a_pack_must_keep_a_section_that_the_code_links_to(tmp_path):
    check_code_links(cairns_pack(tmp_path, "dismantling", "hacking"))
    with pytest.raises(ContentError) as refused:
        check_code_links(cairns_pack(tmp_path, "dismantling", "breaking-in"))
    in_pack, in_code = sorted(refused.value.problems, key=lambda problem: problem.file.endswith(".py"))
    assert (in_pack.file, in_pack.line) == (str(tmp_path / "rules.yaml"), 2)
    assert "keep a section with the id 'hacking'" in in_pack.cause
    assert in_code.file.startswith("rollbook/games/death_shatter/")
    assert "'rules/cairns' has no section 'hacking'" in in_code.cause
