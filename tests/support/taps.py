"""Lets a test say which of its taps are double taps, however quick or busy the machine is."""

# A test can make two separate taps in the time of a double tap, so each is dated a second after the last.
_SPACE_OUT = """{
  self.tapDelay = 0;
  const postpone = event => {
    if (!self.isFingerTapping) self.tapDelay += 1000;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + self.tapDelay });
  };
  for (const type of ["mousedown", "click"]) addEventListener(type, postpone, true);
}"""


def space_out_taps(context):
    context.add_init_script(_SPACE_OUT)


class Finger:
    """Taps one place on the screen, whatever is there by then."""

    def __init__(self, page, x, y):
        self.session, self.place = page.context.new_cdp_session(page), {"x": x, "y": y}
        self.start = page.evaluate("Date.now()") / 1000
        self.page = page
        page.evaluate("self.tapDelay += 1000")

    def tap(self, seconds):
        """`seconds` is the time that the page is told has passed since the finger was placed."""
        press = {"timestamp": self.start + seconds, "button": "left", "clickCount": 1, **self.place}
        self.page.evaluate("self.isFingerTapping = true")
        for kind in ("mousePressed", "mouseReleased"):
            self.session.send("Input.dispatchMouseEvent", {"type": kind, **press})
        self.page.evaluate("self.isFingerTapping = false")


def finger_on(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return Finger(target.page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def double_tap(target, between=lambda: None, seconds=0.15):
    """`between` can wait for what the first tap does."""
    finger = finger_on(target)
    finger.tap(0)
    between()
    finger.tap(seconds)
