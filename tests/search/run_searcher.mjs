// node run_searcher.mjs INDEX: answers each line of input, a JSON list of [query, game], with a line of hits.
import { readFileSync } from "node:fs";
import { argv, stdin } from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const entry = fileURLToPath(new URL("../../web/search/searcher.ts", import.meta.url));
const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false });
const { Searcher } = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
const searcher = new Searcher(JSON.parse(readFileSync(argv[2], "utf8")));

for await (const line of createInterface({ input: stdin })) {
  console.log(JSON.stringify(JSON.parse(line).map(([query, game]) => searcher.search(query, game))));
}
