"""Python imports this as it starts. It spares `dataclass` compiling each class's methods.

That saves a quarter of the time to a character's sheet, once the engine is on the device.
Packing stores what `compiled` has gathered beside each module. Anything else is compiled as usual.
"""

import dataclasses
import gc
import marshal
from importlib.util import source_hash
from types import CodeType
from typing import Any

SUFFIX = ".methods"

# By a module's file, and then by a hash of the source that `dataclass` wrote.
compiled: dict[str, dict[bytes, CodeType]] = {}


def run_methods(source: str, module: dict[str, Any], namespace: dict[str, Any]) -> None:
    file = module.get("__file__", "")
    if file not in compiled:
        try:
            compiled[file] = marshal.loads(module["__loader__"].get_data(file + SUFFIX))
        except (OSError, KeyError, AttributeError):
            compiled[file] = {}
    key = source_hash(source.encode())
    if key not in compiled[file]:
        compiled[file][key] = compile(source, "<dataclass>", "exec")
    exec(compiled[file][key], module, namespace)


dataclasses.exec = run_methods

# At its usual pace the collector keeps walking the classes and rulebooks, which live as long as the page.
gc.set_threshold(100_000)
