// node web/build/runtime.mjs OUT ENGINE: copies Pyodide, and packs the engine with the library it uses.
// Pyodide's own Python must write the .pyc files, so this runs it under Node.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { argv } from "node:process";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";

const [out, engine] = argv.slice(2).map((path) => resolve(path));
const installed = dirname(fileURLToPath(import.meta.resolve("pyodide")));
const folder = `assets/pyodide-${version}/`;

const standIns = fileURLToPath(new URL("stand_ins", import.meta.url));

// Python starts on the stand-ins here as it will in the page, so what they spare is never loaded or packed.
const python = await loadPyodide({
  env: { PYTHONPATH: "/stand_ins", PYTHONDONTWRITEBYTECODE: "1" },
  fsInit: async (FS) => {
    FS.mkdir("/stand_ins");
    FS.mount(FS.filesystems.NODEFS, { root: standIns }, "/stand_ins");
  },
});
python.FS.mkdir("/engine");
python.FS.mkdir("/packed");
python.mountNodeFS("/build", dirname(standIns));
python.mountNodeFS("/engine/rollbook", engine);
python.runPython(readFileSync(new URL("pack_library.py", import.meta.url), "utf8"));

for (const path of [folder, "assets/rollbook"]) mkdirSync(join(out, path), { recursive: true });
for (const name of ["pyodide.asm.mjs", "pyodide.asm.wasm"]) copyFileSync(join(installed, name), join(out, folder, name));

/** Compressed, and not named so: a host that saw `.zst` might unpack it on the way. */
function publish(name) {
  const packed = python.FS.readFile(`/packed/${name}`);
  const address = `assets/rollbook/${name}.${createHash("sha256").update(packed).digest("hex").slice(0, 12)}.bin`;
  writeFileSync(join(out, address), packed);
  return address;
}

const names = python.FS.readdir("/packed").filter((name) => !name.startsWith("."));
const { library, live: liveCode, ...gameCode } = Object.fromEntries(names.map((name) => [name, publish(name)]));

const { info } = JSON.parse(readFileSync(join(installed, "pyodide-lock.json"), "utf8"));
const bytes = statSync(join(out, library)).size + statSync(join(installed, "pyodide.asm.wasm")).size;
writeFileSync(join(out, "manifest.json"), JSON.stringify({ runtime: { folder, library, gameCode, liveCode, bytes, lock: { info, packages: {} } } }));
