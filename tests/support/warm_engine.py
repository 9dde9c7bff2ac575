"""One engine that many tests share, since starting Python is most of what a tool page costs.

It is the site's own worker, with real Pyodide, in a page that stays open. A test's page is as new as ever,
and only its messages to the engine are passed on. The engine keeps no save between requests.
"""

import json

from tests.support.server import SiteServer

_START = """async () => {
  const { engine, runtime, games } = JSON.parse(document.getElementById("rb-config").textContent);
  const worker = new Worker(engine, { type: "module" });
  const repliesTo = message => new Promise((resolve, reject) => {
    const replies = [];
    worker.onerror = event => reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      replies.push(data);
      if (data.kind === "failed") reject(new Error(data.cause));
      if (data.kind === "ready" || data.kind === "answer") resolve(JSON.stringify(replies));
    };
    worker.postMessage(message);
  });
  let last = repliesTo({ kind: "start", root: location.href, runtime, games });
  self.ask = message => (last = last.then(() => repliesTo(JSON.parse(message))));
  return JSON.parse(await last).at(-1);
}"""
_RELAY = """ready => self.Worker = new Proxy(Worker, {
  construct(RealWorker, [url, options]) {
    if (options?.name !== "engine") return new RealWorker(url, options);
    let isEnded = false;
    const say = data => setTimeout(() => isEnded || relay.onmessage(new MessageEvent("message", { data })));
    const relay = {
      terminate: () => void (isEnded = true),
      async postMessage(message) {
        if (message.kind === "start") return say(ready);
        // The replies come back together, and the page would not wait that long for the first.
        say({ kind: "heard" });
        JSON.parse(await askWarmEngine(JSON.stringify(message))).forEach(say);
      },
    };
    return relay;
  },
})"""


class WarmEngine:
    """`faults` takes the worker's console errors. Each test puts its own list there."""

    def __init__(self, browser, site):
        self.faults = []
        self._server = SiteServer(site)
        self._page = browser.new_page(service_workers="block")
        self._page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        self._page.goto(self._server.url)
        # A lock belongs to one profile, so to another page this one would look given up.
        self._ready = self._page.evaluate(_START) | {"lock": None}

    def serve(self, context):
        """Every page of this browser context will use this engine instead of starting one."""
        context.expose_function("askWarmEngine", self._ask)
        context.add_init_script(f"({_RELAY})({json.dumps(self._ready)})")

    def close(self):
        self._page.close()
        self._server.close()

    def _ask(self, message):
        return self._page.evaluate("message => ask(message)", message)
