"""Drives Debian's WebKitGTK, which has Safari's engine, in a narrow window on a virtual screen."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from tests.support.webdriver import PATIENCE, WebDriver, until

MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
HAS_WEBKIT = bool(MINI_BROWSER and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"))

_PATHS = {
    "Navigate": "url",
    "Back": "back",
    "Refresh": "refresh",
    "SetWindowRect": "window/rect",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}


class WebKit(WebDriver):
    def __init__(self, home):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.process = subprocess.Popen(
            ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", f"--port={self.port}"],
            env=os.environ | {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        options = {"webkitgtk:browserOptions": {"binary": str(MINI_BROWSER), "args": ["--automation"]}}
        try:
            until(self._is_listening, "WebKitWebDriver to start")
            self.session = self._post("/session", {"capabilities": {"alwaysMatch": options}})["sessionId"]
            self._command("SetWindowRect", width=390, height=800)
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait(PATIENCE)

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _command(self, name, **parameters):
        return self._post(f"/session/{self.session}/{_PATHS[name].format(**parameters)}", parameters)

    def _post(self, path, body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("POST", path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(f"{path}: {value}")
        return value
