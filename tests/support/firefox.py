"""Drives an ordinary Firefox over Marionette. Playwright needs a build of its own, which Debian's is not."""

import json
import os
import shutil
import socket
import subprocess

from tests.support.webdriver import PATIENCE, WebDriver, until

FIREFOX = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
PREFERENCES = {
    # With port 0 it picks a free one, and writes it into the profile.
    "marionette.port": 0,
    # A test's page is gone before optimised WebAssembly would repay its compiling.
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Firefox(WebDriver):
    def __init__(self, profile):
        profile.mkdir(exist_ok=True)
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        port = profile / "MarionetteActivePort"
        port.unlink(missing_ok=True)
        self.process = subprocess.Popen(
            [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            until(lambda: port.exists() and port.read_text().strip(), "Firefox to start")
            self.stream = socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE).makefile(
                "rwb"
            )
            self._read()
            self._command("NewSession")
        except BaseException:
            self.process.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self._send("Marionette:Quit", {})
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.stream.close()

    def _command(self, name, **parameters):
        return self._send(f"WebDriver:{name}", parameters).get("value")

    def _send(self, name, parameters):
        message = json.dumps([0, 1, name, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._read()
        if error:
            raise RuntimeError(f"{name}: {error['message']}")
        return result

    def _read(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))
