"""The page's `sitecustomize`, which Python runs as it starts. It unpacks the rest of the library.

Browsers cannot all unpack Zstandard, but Pyodide's Python can, in a few milliseconds.
"""

import sys

from _zstd import ZstdDecompressor, ZstdDict

MODULES = "/modules.zip"


def unpack(packed: bytes, path: str, dictionary: object = None) -> None:
    # `pathlib` is not in the library.
    with open(path, "wb") as file:  # noqa: PTH123
        file.write(ZstdDecompressor(zstd_dict=dictionary).decompress(packed))


def add_game(game: str) -> None:
    """Makes the code in /<game>.zst importable. It was compressed with the library as its dictionary."""
    import rollbook.games

    with open(MODULES, "rb") as library, open(f"/{game}.zst", "rb") as code:  # noqa: PTH123
        unpack(code.read(), f"/{game}.zip", ZstdDict(library.read(), is_raw=True).as_prefix)
    rollbook.games.__path__.append(f"/{game}.zip/rollbook/games")


unpack(__spec__.loader.get_data("modules.zst"), MODULES)
sys.path.insert(0, MODULES)
__import__("dataclass_methods")
