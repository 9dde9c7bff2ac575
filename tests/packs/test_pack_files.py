"""A pack as people save it reads as the clean form, or gets a message with file, line and cause."""

from dataclasses import replace

import pytest

from rollbook import RollbookError
from rollbook_site import project
from rollbook_site.content.loader import load_content

SKILL = """\
- id: feint
  name: Feint
  summary: Look left.
  kind: talent
  attribute: balance
  speed: [flash]
"""
CLEAN = (
    SKILL
    + """\
  reaction: true
  requires: {skill: street-sense, mastery: 1}
  cost: {dodge: 1}
  text: See [[shadows-embrace]].
  checks:
    - {dc: 14 - stealth, then: [{roll: 2, name: Damage}]}
"""
)
TYPED = """\
- Name: Feint
  Summary: Look left.
  Kind: Talent
  ATTRIBUTE: Balance
  Speed: Flash
  Reaction: Yes
  Flavour:
  Requires: {Skill: Street Sense, Mastery: "1"}
  Cost: {Dodge: –1d6}
  Text: See [[Shadow’s Embrace]].
  Checks:
    DC: 14 − Stealth
    Then: {Roll: 2d6, Name: Damage}
"""
WEAPON = "- {name: Pipe, summary: Lead., complexity: conventional, damage_type: blunt}"


@pytest.mark.parametrize(
    "files",
    [
        {"skills": TYPED},
        {"skills": CLEAN.replace("\n", "\r\n").encode("utf-8-sig")},
        {"skills": CLEAN.replace("\n", "\r\n").encode("utf-16")},
        {"Death Shatter/Skills.YML": CLEAN, "death-shatter/foes.yaml": "", "README.md": "Notes"},
        {"skills/ours.yml": CLEAN, "pack.yml": "# nothing yet", "__MACOSX/._skills.yaml": b"\0"},
    ],
    ids=["typed", "bom", "notepad", "other case", "flat"],
)
def test_each_form_reads_as_the_clean_one(pack, tmp_path, files):
    clean = type(pack)(tmp_path / "clean" / pack.folder.name).load(skills=CLEAN).skills["feint"]
    assert (clean.cost, clean.homebrew) == ({"dodge": 1}, "Our Rules")
    assert pack.load(**files).skills["feint"] == clean


def test_names_that_yaml_would_take_for_something_else(pack):
    names = ["no", "On", "Null", "True", "007", "404", "1.10", "12:30", "2026-01-02"]
    terms = pack.load(terms="".join(f"- name: {name}\n  summary: {name}\n" for name in names)).terms.values()
    assert [(term.name, term.summary) for term in terms if term.homebrew] == [(name, name) for name in names]


def test_a_name_pasted_from_a_mac_or_a_web_page(pack):
    book = pack.load(terms="- {name: Cafe\u0301\xa0Noir, summary: Strong.}")
    assert book.terms["cafe-noir"].name == "Café Noir"


def chain(length, needs):
    entry = "- {{name: S{}, summary: x, kind: talent, attribute: nerd, speed: flash, requires: {}}}\n"
    return "".join(entry.format(at, needs(at) if at else "null") for at in range(length))


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"skills": SKILL.replace("feint", "Dodge")}, "to change that entry, add `replaces: true`"),
        ({"skills": SKILL + SKILL}, "skills.yaml:7: the id 'feint' is already used at"),
        ({"skills": SKILL + "  Kind: knack\n"}, "skills.yaml:7: 'Kind' is already set on line 4"),
        (
            {"skills": SKILL + "  cost: {rose: 1}\n".replace("rose", "dodge: 1, DODGE")},
            "7: 'DODGE' is already set",
        ),
        ({"skills": SKILL + "  Daily Limit: 1d6\n"}, "7: a formula rolls nothing, so it cannot hold '1d6'"),
        ({"skills": SKILL + "  turn_limit: 99999999999\n"}, "7: a number may be 999,999,999 at most"),
        ({"skills": SKILL + "  text: [[dodge]]\n"}, "put quotes round it"),
        ({"skills": SKILL.replace("feint", "armor")}, "1: 'armor' already means something else"),
        ({"skills": SKILL.replace("feint", "index")}, "1: the id 'index' cannot be an address"),
        ({"skills": SKILL.replace("Feint", "x" * 81)}, "a name is one line of 1 to 80 characters"),
        ({"skills": SKILL + "  effects: {to: movement, by: target.cool}\n"}, "7: this formula cannot read"),
        (
            {"skills": SKILL + "  checks: {dc: 9 / (self - 1)}\n"},
            "7: '9 / (self - 1)' may divide by zero",
        ),
        (
            {"skills": SKILL + "  amounts: {a: b+b+b+b+b+b, b: c+c+c+c+c+c, c: d+d+d+d+d+d, d: self}\n"},
            "7: written out in full, a formula may have 250 parts",
        ),
        (
            {"skills": "- replaces: doge"},
            "1: there is no 'doge' among the skills to replace; the nearest is 'dodge'",
        ),
        ({"skills": "- replaces: dodge\n- replaces: Dodge"}, "2: this pack already has 'dodge' at"),
        ({"skills": "- replaces: dodge\n  id: duck"}, "2: a replacement keeps the id 'dodge'"),
        (
            {
                "skills": "- replaces: soultap\n  requires: {skill: feint}\n"
                + SKILL
                + "  requires: {skill: soultap}"
            },
            "these require each other",
        ),
        (
            {"skills": chain(31, lambda at: f"{{skill: s{at - 1}}}")},
            "31: a chain of requirements may be 30 long",
        ),
        (
            {"skills": SKILL + "  then: {lasting: {turns: 9999 * (self + 1)}}\n"},
            "1: 'Feint' cannot be played",
        ),
        ({"skills": SKILL.replace("talent", "knack") + "  requires: {role: ace}"}, "so it requires nothing"),
        ({"skills": SKILL + "  checks: {dice: 500, dc: 3}"}, "`dice` runs from 1 to 60, not 500"),
        ({"skills": SKILL + "  effects: {to: movement-halvings, by: -1}"}, "`by` must be 1 here, not -1"),
        ({"skills": SKILL + "  then: {heal: -5}"}, "`heal` runs from 0"),
        ({"skills": SKILL + "  then: {harm: rolled}"}, "nothing has been rolled yet to give 'rolled'"),
        ({"skills": SKILL + "  then: {on: success, heal: 3}"}, "`on` needs a check"),
        ({"skills": SKILL + "  text: See [the map](map.md)."}, "7: 'map.md' is not on this site"),
        (
            {"places": "- {name: A, summary: x, within: b}\n- {name: B, summary: x, within: a}"},
            "lie within each other",
        ),
        ({"weapons": WEAPON.replace("blunt", "blutn")}, "1: 'blutn' is not among the physical types"),
        ({"weapons": WEAPON.replace("conventional", "energy")}, "1: 'Pipe' needs an `energy`"),
        ({"weapons": WEAPON.replace("}", ", range: fired}")}, "1: a fired weapon needs `feet`"),
        (
            {"foes": "- {name: Rat, summary: x, resolve: 2, dice: {dodge: 61}}"},
            "1: a pool holds 0 to 60 dice",
        ),
        ({"attributes": "- {name: Charm, summary: x}"}, "attributes.yaml:1: the game has 7 attributes"),
        ({"settings": "\nkarma-use: twice"}, "2: the default 'twice' is not one of re-roll, add-a-die"),
        (
            {"settings": "- {replaces: reacting, options: {a: x}, default: a}"},
            "1: the engine needs the option",
        ),
        ({"monsters": "- name: Rat"}, "monsters.yaml:1: death-shatter takes no 'monsters' from a pack, only"),
        ({"rulings": "- name: X"}, "rulings.yaml:1: the field 'ruling' is missing"),
        ({"foes": "", "death-shatter/skills.yaml.txt": SKILL}, "rename this file to skills.yaml"),
        (
            {"pack.yaml": "name: A\nauthor: B"},
            "pack.yaml:2: there is no field 'author'; the nearest is 'authors'",
        ),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_each_kind_of_fault(pack, files, problem):
    (found,) = pack.problems(**files)
    assert problem in found


@pytest.mark.slow
def test_requirements_that_branch_without_end_are_refused(pack):
    def either(at):
        return f"{{any: [{{skill: s{at - 1}}}, {{skill: s{at - 1}, mastery: 1}}]}}"

    assert "more than the limit of 20,000 steps" in pack.problems(skills=chain(14, either))[0]


def test_a_folder_that_is_no_pack_is_named(pack, tmp_path):
    for folder, cause in [(tmp_path / "gone", "there is none here"), (tmp_path, "there is no YAML here")]:
        with pytest.raises(RollbookError, match=cause):
            load_content(project.CONTENT, packs=[folder])
    with pytest.raises(RollbookError, match="a pack may hold 500 YAML files"):
        pack.load(**{f"terms/{number}.yaml": "" for number in range(501)})


def test_a_replacement_changes_only_what_it_gives(pack, book):
    changed = pack.load(skills="- {replaces: Shroud Claw, cost: {dodge: 2}, use_requires: }")
    expected = {"cost": {"dodge": 2}, "use_requires": None, "homebrew": "Our Rules", "replaces": True}
    assert changed.skills["shroud-claw"] == replace(book.skills["shroud-claw"], **expected)
    assert list(changed.skills) == list(book.skills)


def test_new_text_ends_a_draft(pack):
    filled = pack.load(skills="- {id: ghost-in-the-network, replaces: true, text: You vanish.}")
    skill = filled.skills["ghost-in-the-network"]
    assert (skill.text, skill.draft, skill.unwritten, skill.patron) == ("You vanish.", False, "", "ccti")


def test_a_later_pack_may_replace_an_earlier_one(pack, tmp_path):
    later = type(pack)(tmp_path / "later").write(weapons="- {replaces: pipe, weight: 4}")
    book = load_content(project.CONTENT, "death-shatter", [pack.write(weapons=WEAPON), later])[
        "death-shatter"
    ]
    assert (book.weapons["pipe"].weight, book.weapons["pipe"].homebrew) == (4, "later")


def test_no_pack_changes_where_the_books_links_lead(pack, book):
    changed = pack.load(
        weapons=WEAPON.replace("Pipe", "Dodge"), armor="- {name: Armor, summary: x, value: 1}"
    )
    assert all(changed.collection(name)[entry.id] == entry for name, entry in book.entries())


def test_a_pack_may_hold_another_game(pack):
    book = pack.load("qstar", **{"Q*/terms.yaml": "- {name: Void, summary: The dark between stars.}"})
    assert (book.terms["void"].homebrew, book.game.packs[0].name) == ("Our Rules", "Our Rules")
