// node web/build/scripts.mjs OUT MATERIAL_TEMPLATES OUR_TEMPLATES: bundles the scripts and styles under hashed names.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { argv } from "node:process";
import { build } from "esbuild";
import { firstStyles } from "./first-styles.mjs";

const out = resolve(argv[2]);
const address = (file) => relative(out, file).replaceAll("\\", "/");

/**
 * esbuild makes a chunk for each set of entries that share a module, and each chunk is a request before the first
 * roll. If every lazy import depends on the whole of main.ts, all that every page needs falls into one chunk.
 */
const oneSharedChunk = {
  name: "one-shared-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { namespace: "lazy", path: relative(".", resolve(resolveDir, path)).replaceAll("\\", "/") } : undefined,
    );
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./web/main.ts"; export * from "./${path}";`,
      resolveDir: resolve("."),
    }));
  },
};

/** Gives a function from an entry, or from a module that is imported lazily, to its address and those of the chunks that it always imports. */
async function bundle(name, entry, options = {}) {
  const { metafile } = await build({
    entryPoints: { [name]: entry },
    outdir: join(out, "assets/rollbook"),
    entryNames: "[name].[hash]",
    chunkNames: "[name].[hash]",
    assetNames: "[name].[hash]",
    loader: { ".woff2": "file" },
    target: ["chrome100", "firefox100", "safari15"],
    format: "esm",
    bundle: true,
    minify: true,
    metafile: true,
    logLevel: "error",
    ...options,
  });
  return (wanted = entry) => {
    const [file, { imports }] = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === wanted);
    return [file, ...imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path)].map(address);
  };
}

const bundles = await Promise.all([
  bundle("main", "web/main.ts", { splitting: true, loader: { ".css": "text" }, plugins: [oneSharedChunk] }),
  bundle("engine", "web/engine/worker.ts", { external: ["node:*", "ws"] }),
  bundle("search", "web/search/worker.ts", { format: "iife" }),
  bundle("style", "docs/styles/main.css"),
  bundle("sw", "web/offline/worker/service-worker.ts", { format: "iife" }),
]);
// Main's entry is only an import of the shared chunk, so pages load that directly.
const [[, main], [engine], [search], [style], [worker]] = bundles.map((filesOf) => filesOf());
// A page with one of these elements asks for its scripts at once, and not one after another.
const lazy = { "rb-sheet": "characters/sheet", "rb-builder": "characters/builder", "rb-gm": "gm/gm-screen" };
const preloads = Object.fromEntries(Object.entries(lazy).map(([name, path]) => [name, bundles[0](`lazy:web/${path}`).filter((file) => file !== main)]));
// It is published at the site's root, once the list of files that goes in front of it is known.
const serviceWorker = readFileSync(join(out, worker), "utf8");
rmSync(join(out, worker));
const manifest = { main, preloads, engine, search, style, serviceWorker, firstStyles: await firstStyles(argv[3], argv[4], join(out, style)) };
writeFileSync(join(out, "manifest.json"), JSON.stringify(manifest));
