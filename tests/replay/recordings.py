"""Where the recordings are, and how they are stored: one JSON value a line, gzipped."""

import gzip
import json
from pathlib import Path

GAMES = ("death-shatter", "qstar", "skirmish")
KINDS = ("character", "table")
RECORDINGS = Path(__file__).parent / "recordings"
FIXTURES = Path(__file__).parent.parent / "fixtures"


def recording_of(game, kind):
    return RECORDINGS / f"{game}-{kind}.jsonl.gz"


def released_saves_of(game, kind):
    return RECORDINGS / f"{game}-{kind}-saves.jsonl.gz"


def published_data_of(game):
    """The release's `api/v1/<game>.json`, without its prose."""
    return RECORDINGS / f"{game}-published.jsonl.gz"


def long_save_of(game, kind):
    return FIXTURES / f"long-{game}-{kind}-format-1.json"


def history_of(game, kind):
    """The long save's state at each step, from before its first undo step to after its last redo step."""
    return FIXTURES / f"long-{game}-{kind}-history.jsonl.gz"


def read_lines(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def write_lines(path, values):
    lines = "".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values)
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))


def action_of(step):
    """An action's name and, for `as-member`, the sheet's action."""
    request = step["request"]
    return request.get("action"), request.get("args", {}).get("do")


def succeeded(step):
    return step["request"]["op"].endswith(".do") and "save" in step["answer"].get("value", {})
