/** Picks out the styles that a page with a roller needs for its first paint and its first roll. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { PurgeCSS } from "purgecss";

const SCRIPTS = ["rolls/roller", "rolls/tray", "rolls/result", "elements/controls", "elements/stepper"].map((name) => `web/${name}.ts`);
// Markdown makes these, so no template names them.
const TAGS = "html body p ul ol li em strong code table thead tbody tr th td h3 blockquote ltr";
// The menu and search stay hidden until the whole style sheets arrive. The rest is on no page with a roller.
const LEFT_OUT = [
  /^md-(nav|search|banner|tabs|top|progress|consent|footer)/,
  /^(rtl|admonition|highlight|grid|indigo)$/,
  /^rb-(history|hero|reference|game|attitudes|finder|roll-head|roll-page|quick)/,
];

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending)).sort().map((name) => join(folder, name));

/** `material` is the folder of Material's templates, `ours` that of the site's, and `style` the site's own sheet. */
export async function firstStyles(material, ours, style) {
  const sources = [join(material, "base.html"), ...filesIn(ours, ".html"), ...SCRIPTS];
  const sheets = [...filesIn(join(material, "assets/stylesheets"), ".css"), style];
  const [{ css }] = await new PurgeCSS().purge({
    content: [TAGS, ...sources.map(read)].map((raw) => ({ raw, extension: "html" })),
    css: [{ raw: sheets.map(read).join("\n") }],
    // The ends of these names are put together when the page is drawn.
    safelist: [/^rb-(verdict|die|badge|note|outcomes)--/],
    blocklist: LEFT_OUT,
    variables: true,
    keyframes: true,
  });
  return (await transform(css, { loader: "css", minify: true })).code;
}
