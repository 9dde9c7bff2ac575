"""`rollbook new-pack`, and the schemas that its files point at."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from rollbook_site import project
from rollbook_site.cli import main
from rollbook_site.content.loader import load_content
from rollbook_site.content.schemas import schemas
from rollbook_site.content.yaml_file import read_yaml


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / 'Zoë: "no" #1'
    assert main(["new-pack", str(folder)]) == 0
    return folder


def test_a_new_pack_passes_the_strict_check(starter, book, capsys):
    assert main(["check", "--content", str(starter), "--strict"]) == 0
    assert f"Death:Shatter: {len([*book.entries()]) + 9} entries (9 homebrew)" in capsys.readouterr().out


def test_what_a_new_pack_has_commented_out_works(starter, pack):
    skills = (starter / "death-shatter/skills.yaml").read_text(encoding="utf-8")
    settings = (starter / "death-shatter/settings.yaml").read_text(encoding="utf-8")
    book = pack.load(
        skills=re.sub("(?m)^# ", "", skills[skills.index("# - replaces") :]),
        settings=re.sub("(?m)^# ", "", settings[settings.index("weight-capacity") :]),
    )
    assert book.skills["ghost-in-the-network"].replaces
    assert all(setting.homebrew for setting in book.settings.values())


def test_a_pack_is_named_for_its_folder(starter):
    book = load_content(project.CONTENT, "death-shatter", [starter])["death-shatter"]
    assert book.skills["spark-snare"].homebrew == starter.name


def test_a_new_pack_never_overwrites(starter, capsys):
    before = {path: path.read_bytes() for path in starter.rglob("*.yaml")}
    assert main(["new-pack", str(starter)]) == 2
    assert "is not an empty folder" in capsys.readouterr().err
    assert before == {path: path.read_bytes() for path in starter.rglob("*.yaml")}


def test_each_new_file_fits_the_schema_that_it_names(starter):
    files = list(starter.rglob("*.yaml"))
    assert len(files) == 11
    for path in files:
        named = re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text(encoding="utf-8"))[1]
        schema = json.loads((path.parent / named).read_text(encoding="utf-8"))
        Draft7Validator(schema).validate(read_yaml(path, path.name).data)


def test_the_books_and_the_example_fit_their_schemas(books, example_pack):
    for game, book in books.items():
        for name, schema in schemas(book).items():
            Draft7Validator.check_schema(schema)
            for root in (project.CONTENT, example_pack):
                for path in (*root.glob(f"{game}/{name}.yaml"), *root.glob(f"{game}/{name}/*.yaml")):
                    Draft7Validator(schema).validate(read_yaml(path, path.name).data)


def test_a_schema_catches_mistakes_and_offers_ids(book):
    schema = schemas(book)["skills"]
    for wrong in ("{name: Feint}", "{replaces: dodge, kind: knak}", "{replaces: dodge, costs: {}}"):
        assert not Draft7Validator(schema).is_valid([yaml.safe_load(wrong)])
    fields = schema["anyOf"][0]["items"]["properties"]
    assert "balance" in fields["attribute"]["examples"]
    assert "dodge" in fields["cost"]["properties"]
