"""Writes a pack to start from, with the schemas that its files point at."""

import json
from pathlib import Path

from rollbook import RollbookError
from rollbook.games import FLAGSHIP
from rollbook.rules.content import LONGEST_NAME
from rollbook_site import project
from rollbook_site.content.loader import load_content
from rollbook_site.content.schemas import schemas

_NAME_PLACEHOLDER = "PACK_NAME"


def write_pack(folder: Path) -> list[str]:
    """Writes the starter pack into a new or empty folder, and returns its YAML files' relative paths."""
    name = json.dumps(folder.resolve().name[:LONGEST_NAME], ensure_ascii=False)
    files = {
        path.relative_to(project.STARTER_PACK).as_posix(): path.read_text(encoding="utf-8").replace(
            _NAME_PLACEHOLDER, name
        )
        for path in sorted(project.STARTER_PACK.rglob("*.yaml"))
    }
    book = load_content(project.CONTENT, FLAGSHIP)[FLAGSHIP]
    schema_files = {
        f".schemas/{key}.json": json.dumps(schema, indent=1) for key, schema in schemas(book).items()
    }
    try:
        if folder.exists() and (
            not folder.is_dir() or any(not each.name.startswith(".") for each in folder.iterdir())
        ):
            raise RollbookError(f"{folder} is not an empty folder, so nothing was written; name a new one")
        for relative, text in {**files, **schema_files}.items():
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            (folder / relative).write_text(text, encoding="utf-8")
    except OSError as error:
        raise RollbookError(f"{error.filename}: cannot write the pack: {error.strerror}") from None
    return list(files)
