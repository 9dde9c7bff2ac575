"""The engine on an iPad, and on a phone far slower than this machine."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import wait_for_engine

# Safari on an iPad claims to be a Mac. This does the same, and notes what WebAssembly is started.
AS_AN_IPAD = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.started = [];
const note = instance => (started.push(...Object.keys(instance.exports)), instance);
const construct = (Real, parts) => note(new Real(...parts));
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct });
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...parts) => {
  const made = await instantiate(...parts);
  note(made.instance ?? made);
  return made;
};
"""
# Makes loading a game take seconds after "ready", as it does on a slow phone.
SLOW_TO_LOAD_A_GAME = """
const post = self.postMessage.bind(self);
let isFirst = true;
self.postMessage = message => {
  if (message.kind !== "working" || !isFirst) return post(message);
  isFirst = false;
  for (const end = Date.now() + 4500; Date.now() < end; );
  post(message);
};
"""
WASM_GC = {"trampoline_call", "JsvError_Check"}


def page_with_worker_prefix(open_page, prefix, touch_points=5):
    page = open_page(service_workers="block")
    page.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})")

    def with_prefix(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"{{{prefix}}}\n{response.text()}")

    page.context.route("**/assets/rollbook/engine.*.js", with_prefix)
    return page


@pytest.mark.parametrize(("touch_points", "expected"), [(5, set()), (0, WASM_GC)], ids=["iPad", "Mac"])
def test_an_ipad_is_spared_the_webassembly_that_crashes_ios(open_page, touch_points, expected):
    page = page_with_worker_prefix(open_page, AS_AN_IPAD, touch_points)
    page.goto("roll/?dice=3d6&dc=11")
    expect(page.locator("rb-roll-page")).to_contain_text("50.0%")
    (worker,) = page.workers
    assert WASM_GC & set(worker.evaluate("started")) == expected


def test_taps_while_a_slow_phone_loads_the_game_never_restart_python(open_page):
    page = page_with_worker_prefix(open_page, SLOW_TO_LOAD_A_GAME)
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto("roll/?dice=3d6&dc=11")
    wait_for_engine(page)
    page.locator("#rb-dice-0").fill("2d6")
    expect(page.locator("rb-roll-page")).to_contain_text("8.3%")
    assert len(workers) == 1
