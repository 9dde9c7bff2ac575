"""Runs inside Pyodide. Writes the engine and the modules that it loads as .pyc files, into /packed.

Python starts on `library`, a small zip that holds `unpack_library.py` and a zip of all the other modules.
That inner zip, each game's own and the live table's are each compressed as a whole with Zstandard.
"""

import ast
import io
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from types import CodeType

import dataclass_methods

sys.path.insert(0, "/engine")

# Loaded only on some paths: by a traceback, by a refusal, by type hints, or as a codec.
LAZY = ("traceback", "linecache", "annotationlib", "ast", "difflib", "encodings.ascii", "encodings.latin_1")
OURS = ("/engine/", "/stand_ins/")
# An entry of a location table that gives no place; its low bits count the instructions, less one.
NO_LOCATION = 0xF8
# A fixed date keeps the zip, and so its hashed name, the same from build to build.
DATE = (2020, 1, 1, 0, 0, 0)
# An unchecked .pyc: no source is looked for.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Higher levels take twice as long, and save 1%.
ZSTD_LEVEL = 17


def loaded_files() -> list[str]:
    import os

    for folder, _, names in os.walk("/engine/rollbook"):
        for name in names:
            module = f"{folder}/{name}".removeprefix("/engine/").removesuffix(".py")
            # Content is validated when the site is built, so the page never needs that code.
            if name.endswith(".py") and "validation" not in module.split("/"):
                __import__(module.removesuffix("/__init__").replace("/", "."))
    for module in LAZY:
        __import__(module)
    modules = (vars(module) for module in list(sys.modules.values()) if hasattr(module, "__dict__"))
    # A frozen module names a file, but is part of the interpreter.
    files = (
        each.get("__file__") for each in modules if getattr(each.get("__spec__"), "origin", "") != "frozen"
    )
    return sorted(
        {file for file in files if isinstance(file, str) and (".zip/" in file or file.startswith(OURS))}
    )


def without_lines(code: CodeType) -> CodeType:
    """Blanks the line and column tables. A traceback still names each function.

    They would add a tenth to a first visit at 1.6 Mbit/s.
    """
    eights, rest = divmod(len(code.co_code) // 2, 8)
    nowhere = bytes([NO_LOCATION + 7] * eights)
    if rest:
        nowhere += bytes([NO_LOCATION + rest - 1])
    inner = tuple(without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=nowhere, co_consts=inner)


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but many times as fast, since it never enters an expression."""
    yield node
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, field, ()):
            yield from statements(inner)


def without_docstrings(source: bytes, *, is_engine: bool) -> ast.Module:
    """A class keeps a stub: `dataclass` writes a missing docstring from the signature, which is slow."""
    tree = ast.parse(source)
    for node in statements(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            if ast.get_docstring(node, clean=False) is not None:
                node.body = node.body[1:] or [ast.fix_missing_locations(ast.Pass())]
            # An event becomes a dataclass through its base class, with no decorator.
            if isinstance(node, ast.ClassDef) and (node.decorator_list or is_engine):
                node.body.insert(0, ast.fix_missing_locations(ast.Expr(ast.Constant("-"))))
    return tree


def drop_function_annotations(tree: ast.Module) -> None:
    """Python compiles a function's annotations to more code, which the engine never runs."""
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None


def compiled_files(file: str) -> dict[str, bytes]:
    """A module's .pyc file and its dataclasses' methods, by their names in a zip."""
    # Imported only now, so that packing adds nothing to what is packed.
    import zipfile
    from pathlib import Path

    archive, _, name = file.rpartition(".zip/")
    source = zipfile.Path(f"{archive}.zip", name).read_bytes() if archive else Path(file).read_bytes()
    name = name if archive else file.split("/", 2)[2]
    # Pyodide's own modules read their docstrings as they start.
    tree = source if "pyodide" in name else without_docstrings(source, is_engine=not archive)
    if isinstance(tree, ast.Module) and not archive:
        drop_function_annotations(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=1)
    files = {f"{name}c": PYC_HEADER + marshal.dumps(without_lines(code))}
    if methods := dataclass_methods.compiled.get(file):
        lean = {key: without_lines(each) for key, each in methods.items()}
        files[f"{name}c{dataclass_methods.SUFFIX}"] = marshal.dumps(lean)
    return files


def zipped(members: dict[str, bytes], *, is_deflated: bool = False) -> bytes:
    import zipfile

    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(
                zipfile.ZipInfo(name, DATE), content, zipfile.ZIP_DEFLATED if is_deflated else None
            )
    return buffer.getvalue()


def modules_under(prefix: str, files: list[str]) -> dict[str, bytes]:
    """Takes the files whose paths hold `prefix` out of `files`, and compiles them."""
    taken = [file for file in files if prefix in file]
    files[:] = [file for file in files if prefix not in file]
    return {name: content for file in taken for name, content in compiled_files(file).items()}


def pack(files: list[str]) -> None:
    from pathlib import Path

    from compression import zstd

    games = {
        game: zipped(modules_under(f"/engine/rollbook/games/{game.replace('-', '_')}/", files))
        for game in (*sys.modules["rollbook.games"].GAME_IDS, "generic")
    }
    games["live"] = zipped(modules_under("/live/", files))
    files.remove("/stand_ins/sitecustomize.py")
    # Python needs its codecs before it runs `sitecustomize`.
    first = modules_under(".zip/encodings/", files)
    first["sitecustomize.pyc"] = compiled_files("/build/unpack_library.py")["unpack_library.pyc"]
    library = zipped(modules_under("/", files))
    first["modules.zst"] = zstd.compress(library, ZSTD_LEVEL)
    Path("/packed/library").write_bytes(zipped(first, is_deflated=True))
    dictionary = zstd.ZstdDict(library, is_raw=True).as_prefix
    for game, code in games.items():
        Path(f"/packed/{game}").write_bytes(zstd.compress(code, ZSTD_LEVEL, zstd_dict=dictionary))


pack(loaded_files())
