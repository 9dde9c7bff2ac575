"""Makes a test's reloads and other navigation wait until the page has finished going back.

Closing a form takes its entry out of the history with `history.back()`, a moment later. A test is quick
enough to reload within that moment, and the browser then drops the reload.
"""

from functools import partial

_RECORD_BACK = """{
  const back = history.back.bind(history);
  history.back = () => {
    self.wentBack = new Promise(resolve => addEventListener("popstate", resolve, { once: true }));
    back();
  };
}"""
# The first timer lets the page call `history.back()`. The second is a limit, which `evaluate` lacks.
_WAIT_FOR_BACK = """async () => {
  if (!history.state?.overlay) return;
  await new Promise(resolve => setTimeout(resolve));
  await Promise.race([self.wentBack, new Promise((_, reject) => {
    setTimeout(() => reject(new Error("The page's own history.back() never arrived.")), 30000);
  })]);
}"""


def wait_for_back_before_navigating(context):
    context.add_init_script(_RECORD_BACK)
    context.on("page", _wrap_navigation)


def _wrap_navigation(page):
    def after_waiting(navigate, *arguments, **options):
        page.evaluate(_WAIT_FOR_BACK)
        return navigate(*arguments, **options)

    for name in ("goto", "reload", "go_back", "go_forward"):
        setattr(page, name, partial(after_waiting, getattr(page, name)))
