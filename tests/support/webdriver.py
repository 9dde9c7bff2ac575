"""The few WebDriver commands that drive the browsers for which Playwright needs builds of its own."""

import json
import time

PATIENCE = 40


class WebDriver:
    """A subclass has `_command(name, **parameters)`, which asks its browser and gives the answer."""

    def goto(self, url):
        self._command("Navigate", url=url)

    def back(self):
        self._command("Back")

    def reload(self):
        self._command("Refresh")

    def evaluate(self, expression):
        return self._command("ExecuteScript", script=f"return {expression}", args=[])

    def wait_until(self, expression):
        until(lambda: self.evaluate(expression), expression)

    def wait_for(self, selector, text=""):
        """The text of the first match, once it holds `text`."""
        found = f"document.querySelector({json.dumps(selector)})?.textContent"
        self.wait_until(f"{found}.includes({json.dumps(text)})")
        return self.evaluate(found)

    def click(self, selector):
        # Two clicks in quick succession could land in one place, and count as a double tap.
        time.sleep(0.7)
        self._command("ElementClick", id=self._element(selector))

    def type(self, selector, text):
        self._command("ElementSendKeys", id=self._element(selector), text=text)

    def _element(self, selector):
        self.wait_for(selector)
        self.evaluate(f"document.querySelector({json.dumps(selector)}).scrollIntoView({{block: 'center'}})")
        found = self._command("FindElement", using="css selector", value=selector)
        return next(iter(found.values()))


def until(is_so, what):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
