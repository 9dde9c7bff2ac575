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


def add_code(name: str, *packages: str) -> None:
    """Adds the code in /<name>.zst to some of the engine's packages. The library was its dictionary."""
    with open(MODULES, "rb") as library, open(f"/{name}.zst", "rb") as code:  # noqa: PTH123
        unpack(code.read(), f"/{name}.zip", ZstdDict(library.read(), is_raw=True).as_prefix)
    for package in packages:
        __import__(f"rollbook.{package}")
        sys.modules[f"rollbook.{package}"].__path__.append(f"/{name}.zip/rollbook/{package}")


unpack(__spec__.loader.get_data("modules.zst"), MODULES)
sys.path.insert(0, MODULES)
__import__("dataclass_methods")
