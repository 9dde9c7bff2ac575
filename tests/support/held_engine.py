"""Makes a page's engine as slow as a test needs, by holding its requests back. For `warm_engine` tests."""

_HOLD = """() => {
  self.heldRequests = [];
  self.askAtOnce = askWarmEngine;
  self.askWarmEngine = message =>
    new Promise(resolve => heldRequests.push(resolve)).then(() => askAtOnce(message));
}"""
_RELEASE = """() => {
  self.askWarmEngine = askAtOnce;
  for (const send of heldRequests.splice(0)) send();
}"""


def hold_engine(page):
    page.evaluate(_HOLD)


def hold_engine_on_load(page):
    """Every page that this one loads from now on starts with its engine held."""
    page.add_init_script(f"({_HOLD})()")


def release_engine(page):
    page.evaluate(_RELEASE)
