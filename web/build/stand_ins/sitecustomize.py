"""Python runs this as it starts under Node. In the page, `unpack_library.py` takes its place."""

import dataclass_methods  # noqa: F401
