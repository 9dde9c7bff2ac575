"""Where `rollbook rate` keeps a game's ratings, and the text of that file."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml

from rollbook.games import meant_game
from rollbook.rules.codec import encode_sparse
from rollbook.rules.names import slug
from rollbook_site import project
from rollbook_site.content.foe_ratings import RATINGS_FILE, StoredRating
from rollbook_site.content.loader import LoadedGame
from rollbook_site.project_file import find_project

_HEADER = """\
# Written by `rollbook rate`. Do not edit it: run that command again after changing a foe or the rules.
# A threat lies between its two matchups, each with the fights that the ready-made characters won.
"""


def ratings_path(game: LoadedGame, packs: Sequence[Path]) -> Path | None:
    """In the last pack, or else in the project. An installed Rollbook's own games cannot be written to."""
    key, name = game.book.game.id, f"{RATINGS_FILE}.yaml"
    own = find_project()
    if not (packs or own):
        return None if project.IS_INSTALLED else project.CONTENT / key / name
    root = own.content_folder if own and not packs else packs[-1]
    folders = sorted(each for each in root.glob("*") if each.is_dir() and not each.name.startswith("_"))
    folder = next((each for each in folders if key in (meant_game(each.name), slug(each.name))), None)
    is_flat_pack = packs and any(each.path.parent == root for each in game.sources)
    return (folder or (root if is_flat_pack else root / key)) / name


def ratings_text(ratings: Iterable[StoredRating]) -> str:
    records = [encode_sparse(each) for each in ratings]
    return _HEADER + yaml.safe_dump(records, sort_keys=False, default_flow_style=None, allow_unicode=True)
