"""Writes and loads small games that are YAML alone."""

from functools import cache

from rollbook_site import project
from rollbook_site.content.loader import load_games

EXAMPLES = project.ROOT / "examples" / "games"
EXAMPLE_IDS = ("lantern-road", "low-tide", "rust-and-root", "saltbell")
STARTER = project.TEMPLATES.parent / "starter_game" / "content" / "game"


def load(content, game_id, packs=()):
    return load_games(project.CONTENT, game_id, packs, own=content, games=[game_id])[game_id].book


@cache
def example(game_id):
    return load(EXAMPLES / game_id / "content", game_id)


def starter_files():
    return {path.stem: path.read_text("utf-8").replace("GAME_NAME", "Trial") for path in STARTER.iterdir()}


def write(folder, **files):
    """Each keyword is a file of the game `trial`."""
    home = folder / "content" / "trial"
    home.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (home / f"{name}.yaml").write_text(text, encoding="utf-8")
    return load(folder / "content", "trial")
