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


def release_engine(page):
    page.evaluate(_RELEASE)
