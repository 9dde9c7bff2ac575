"""Fills in what a game that is YAML alone may leave out of its `game` files."""

from typing import Any

from rollbook.rules.names import slug
from rollbook.rules.words import capital
from rollbook_site.content.linker import mapping_at

# Every such game has these collections. One that it leaves empty gets no page.
_COLLECTIONS = {
    "rules": {"name": "Rules", "singular": "Rule", "summary": "How to play, topic by topic."},
    "conditions": {"name": "Conditions", "singular": "Condition", "summary": "States that come and go."},
    "advances": {"name": "Advances", "singular": "Advance", "summary": "The ways that a character grows."},
    "foes": {"name": "Foes", "singular": "Foe", "summary": "Those whom the party may have to fight."},
    "encounters": {
        "name": "Encounters",
        "singular": "Encounter",
        "summary": "Fights that are ready to start.",
    },
    "tables": {"name": "Random tables", "singular": "Random table", "summary": "Tables to roll on."},
    "terms": {"name": "Terms", "singular": "Term", "summary": "The game's own words."},
}
_NAMED_BY_ID = ("stats", "resources", "rolls", "moments", "sheet_fields")


def with_game_defaults(game_id: str, written: dict[str, Any]) -> dict[str, Any]:
    """The game's raw data with its defaults. What has the wrong shape is left for validation to report."""
    game = {"id": game_id, "authors": [], "sheet_fields": {"notes": {"lines": 6}}, **written}
    declared = game.get("collections", {})
    if isinstance(declared, dict):
        names = dict.fromkeys(["rules", *declared, *_COLLECTIONS])
        game["collections"] = {name: _collection(name, declared.get(name)) for name in names}
    for field in _NAMED_BY_ID:
        _name_each(game, field)
    for roll in mapping_at(game, "rolls").values():
        outcomes = mapping_at(roll).get("outcomes")
        for outcome in map(mapping_at, outcomes if isinstance(outcomes, list) else ()):
            if isinstance(outcome.get("name"), str):
                outcome.setdefault("id", slug(outcome["name"]))
    for key, pick in mapping_at(game, "picks").items():
        _fill_pick(key, mapping_at(pick))
    for key, budget in mapping_at(game, "budgets").items():
        mapping_at(budget).setdefault(
            "name", f"{_singular(key).removesuffix(' point')} point".removeprefix("point ")
        )
    _fill_fighting(game)
    return game


def _singular(key: str) -> str:
    words = key.replace("-", " ")
    if words.endswith(("sses", "shes", "ches", "xes")):
        return words[:-2]
    return (
        f"{words[:-3]}y"
        if words.endswith("ies")
        else words
        if words.endswith("ss")
        else words.removesuffix("s")
    )


def _collection(name: str, written: Any) -> Any:
    if not isinstance(written, dict | None):
        return written
    given = written or {}
    own_name = str(given.get("name", capital(name.replace("-", " "))))
    named = {"name": own_name, "singular": _singular(own_name), "summary": ""}
    standard = {
        key: value
        for key, value in _COLLECTIONS.get(name, {}).items()
        if key == "summary" or "name" not in given
    }
    collection = {**named, **standard, **given}
    _name_each(collection, "fields")
    return collection


def _name_each(parent: dict[str, Any], field: str) -> None:
    """Something with no `name` is called by its id."""
    records = mapping_at(parent, field)
    for key, record in records.items():
        if isinstance(record, dict | None):
            records[key] = {"name": capital(key.replace("-", " ")), **(record or {})}


def _fill_pick(key: str, pick: dict[str, Any]) -> None:
    pick.setdefault("name", _singular(key))
    if "count" in pick:
        pick.setdefault("least", pick["count"])
        pick.setdefault("most", pick["count"])
    elif "least" not in pick and "most" not in pick:
        pick.setdefault("required", True)
        pick["most"] = 1


def _fill_fighting(game: dict[str, Any]) -> None:
    health = game.get("health")
    resource = mapping_at(game, "resources", str(health))
    is_down: int | str = 0
    if "maximum" in resource:
        is_down = f"[{health}] <= 0" if resource.get("start") else f"[{health}] >= [stat.max-{health}]"
    if isinstance(game.setdefault("predicates", {}), dict):
        game["predicates"].setdefault("down", is_down)
    turns = mapping_at(game.setdefault("turns", {}))
    turns.setdefault("rolled_by", "everyone" if "initiative" in turns else "nobody")
    turns.setdefault("rank", ["total", "not foe"] if turns["rolled_by"] == "everyone" else ["not foe"])
