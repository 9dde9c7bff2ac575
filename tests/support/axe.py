"""Runs axe in a page, and gives its serious findings."""

from rollbook_site import project

# axe is slow on long lists, whose items all come from one template. Only contrast differs by scheme.
AXE = """async within => {
  const repeats = ".rb-rows > :nth-child(n+9), .rb-page > details:nth-of-type(n+9), .md-nav__item";
  const isDark = document.body.dataset.mdColorScheme === "slate";
  const isSerious = ({ impact }) => ["serious", "critical"].includes(impact);
  const lesser = axe._audit.rules.filter(rule => !isSerious(rule)).map(({ id }) => [id, { enabled: false }]);
  const rules = Object.fromEntries(lesser);
  const options = { resultTypes: ["violations"], selectors: false, preload: false, rules };
  if (isDark) options.runOnly = ["color-contrast"];
  const context = { include: [within], exclude: location.search ? [] : [repeats] };
  const { violations } = await axe.run(context, options);
  return violations
    .filter(isSerious)
    .flatMap(({ id, nodes }) => nodes.slice(0, 2).map(node => `${id}: ${node.html.slice(0, 120)}`));
}"""


def run_axe(page, within):
    if not page.evaluate("'axe' in window"):
        page.evaluate((project.ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
    return page.evaluate(AXE, within)
