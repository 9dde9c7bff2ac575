"""Finds a Chromium for Playwright: $CHROMIUM, then PATH, then one that Playwright installs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# It has the same engine without the browser's own windows, and starts a page on far less.
HEADLESS_SHELL = "chromium-headless-shell"
# No page uses WebGL, and imitating a graphics card costs more than drawing without one.
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
# Most tests' pages are gone before optimised WebAssembly would repay its compiling.
NO_OPTIMISER = ["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


def chromium_path(playwright, names=NAMES):
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if found is None and not Path(playwright.chromium.executable_path).exists():
        install = subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if install.returncode:
            raise RuntimeError(
                "No Chromium could be found or installed. Install one, or set $CHROMIUM to its path."
            )
    return found or playwright.chromium.executable_path


def launch_options(playwright, *, is_long_lived=False):
    """For tests. A benchmark takes the whole browser as it comes."""
    flags = NO_GPU if is_long_lived else NO_GPU + NO_OPTIMISER
    return {"executable_path": chromium_path(playwright, (HEADLESS_SHELL, *NAMES)), "args": flags}
