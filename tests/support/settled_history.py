"""Makes a test's own moves wait for the page's.

Closing a form takes its entry out of the history with `history.back()`, a moment later. A test is quick
enough to reload within that moment, and the browser then drops the reload.
"""

from functools import partial

_WATCH = """{
  const back = history.back.bind(history);
  history.back = () => {
    self.wentBack = new Promise(resolve => addEventListener("popstate", resolve, { once: true }));
    back();
  };
}"""
_SETTLE = """async () => {
  if (!history.state?.overlay) return;
  await new Promise(resolve => setTimeout(resolve));
  await Promise.race([self.wentBack, new Promise((_, reject) => {
    setTimeout(() => reject(new Error("The page's own history.back() never arrived.")), 30000);
  })]);
}"""


def settle_before_moves(context):
    context.add_init_script(_WATCH)
    context.on("page", _wrap_moves)


def _wrap_moves(page):
    def settled(move, *arguments, **options):
        page.evaluate(_SETTLE)
        return move(*arguments, **options)

    for name in ("goto", "reload", "go_back", "go_forward"):
        setattr(page, name, partial(settled, getattr(page, name)))
