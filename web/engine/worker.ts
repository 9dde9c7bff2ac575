/** Runs the Python engine. The page sends one request at a time. */
import type { Lockfile, PyodideAPI } from "pyodide";
import { digest } from "../digest";
import { isForLiveTable, TOO_OLD, type FromWorker, type Request, type Runtime, type ToWorker } from "./messages";

interface PythonEngine {
  load(published: string): void;
  handle(request: string): string;
}

interface PythonFiles {
  writeFile(path: string, bytes: Uint8Array): void;
}

interface Game {
  rules: string;
  code: ArrayBuffer;
}

const network = self.fetch.bind(self);
const post = (message: FromWorker) => self.postMessage(message);

const refuse = (message: string) => post({ kind: "answer", json: JSON.stringify({ error: { message, column: null, suggestions: [] } }) });

function fail(error: unknown): void {
  const isTooOld = error instanceof WebAssembly.CompileError;
  post({ kind: "failed", cause: isTooOld ? TOO_OLD : error instanceof Error ? error.message : String(error) });
}

let python: PyodideAPI;
let engine: PythonEngine;
let urlsOf: (game: string) => [rules: string, code: string] | undefined;
/** Unset once that code has been loaded. */
let liveCodeUrl: string | undefined;
const games = new Map<string, Promise<Game>>();
const loadedGames = new Set<string>();

async function download(url: string, cache?: RequestCache): Promise<Response> {
  const response = await network(url, { cache });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}

/** Starts both downloads at once, reports progress, and hands Pyodide the same responses when it asks. */
function prefetch(wasmUrl: string, libraryUrl: string, bytes: number): Promise<unknown> {
  const [wasm, library] = [download(wasmUrl), download(libraryUrl)];
  self.fetch = (input, options) => {
    const url = input instanceof Request ? input.url : input.toString();
    return url === wasmUrl ? wasm : url === libraryUrl ? library : network(input, options);
  };
  let received = 0;
  return Promise.all(
    [wasm, library].map(async (response) => {
      const reader = (await response).clone().body?.getReader();
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        received += part.value.length;
        post({ kind: "progress", fraction: Math.min(1, received / bytes) });
      }
    }),
  );
}

/** Downloads a game's rules and checks their digest, since after a deployment the same URL serves newer rules. */
async function downloadRules(url: string): Promise<string> {
  for (const cache of ["default", "reload"] as const) {
    const bytes = await (await download(url, cache)).arrayBuffer();
    if (!crypto.subtle || url.endsWith(`?v=${await digest(bytes)}`)) return new TextDecoder().decode(bytes);
  }
  throw new Error("The site has a new version. Update or reload to get it.");
}

/** Takes a Web Lock and returns its name. The browser releases it when this worker dies, which is how the page finds out. */
function holdLock(): Promise<string | undefined> {
  const name = `rollbook.engine.${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(undefined));
  });
}

async function downloadGame(rulesUrl: string, codeUrl: string): Promise<Game> {
  const [rules, code] = [downloadRules(rulesUrl), download(codeUrl).then((response) => response.arrayBuffer())];
  // After a deployment both fail, and the rules say why.
  await Promise.allSettled([rules, code]);
  return { rules: await rules, code: await code };
}

function fetchGame(id = ""): Promise<Game> | undefined {
  const urls = urlsOf(id);
  if (urls && !games.has(id)) games.set(id, downloadGame(...urls));
  return games.get(id);
}

function addCode(name: string, code: ArrayBuffer, ...packages: string[]): void {
  (python.FS as PythonFiles).writeFile(`/${name}.zst`, new Uint8Array(code));
  python.runPython(`import sitecustomize\nsitecustomize.add_code(*${JSON.stringify([name, ...packages])})`);
}

function loadGame(id: string, { rules, code }: Game): void {
  addCode(id, code, "games");
  engine.load(rules);
  loadedGames.add(id);
}

async function start(root: string, runtime: Runtime, game?: string): Promise<void> {
  // Pyodide only warns when its WebAssembly cannot start, and then waits for ever.
  console.warn = (problem: unknown) => problem instanceof Error && fail(problem);
  const indexURL = root + runtime.folder;
  const stdLibURL = root + runtime.library;
  const downloads = prefetch(`${indexURL}pyodide.asm.wasm`, stdLibURL, runtime.bytes).then(() => performance.now());
  const [lock, downloadedAt, startedAt] = await Promise.all([
    holdLock(),
    downloads,
    // Imported only now, because Pyodide looks for an iPad as it loads.
    import("pyodide").then(async ({ loadPyodide }) => {
      python = await loadPyodide({ indexURL, stdLibURL, packageBaseUrl: indexURL, lockFileContents: runtime.lock as Lockfile });
      engine = python.runPython("from rollbook.api import Engine\nEngine()") as PythonEngine;
      return performance.now();
    }),
    // Python takes a second or two to start, so the game's files download meanwhile.
    downloads.then(() => fetchGame(game)),
  ]);
  post({ kind: "ready", lock, startupMs: startedAt - downloadedAt });
}

async function answer(request: Request): Promise<void> {
  if (request.game && !loadedGames.has(request.game)) {
    const game = await fetchGame(request.game);
    if (game) loadGame(request.game, game);
  }
  if (liveCodeUrl && isForLiveTable(request)) {
    // Without this code a sheet still works, so the engine as a whole does not fail.
    const code = await download(liveCodeUrl).then((response) => response.arrayBuffer()).catch(() => undefined);
    if (!code) return refuse("The live table's rules could not be fetched. Check your signal.");
    // No game's id has an underscore.
    addCode("live_table", code, "rules", "api");
    liveCodeUrl = undefined;
  }
  post({ kind: "working" });
  try {
    post({ kind: "answer", json: engine.handle(JSON.stringify(request)) });
  } catch (error) {
    console.error(error);
    refuse("The engine hit a fault of its own, and nothing was changed.");
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    const { root, runtime } = data;
    // Pyodide spares iOS the WebAssembly that crashes it. It tells an iPad from a Mac by this, which a worker lacks.
    Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints ?? 0 });
    urlsOf = (game) => (Object.hasOwn(data.games, game) ? [root + data.games[game], root + runtime.gameCode[game]] : undefined);
    liveCodeUrl = root + runtime.liveCode;
    start(root, runtime, data.game).catch(fail);
  } else {
    post({ kind: "heard" });
    answer(data.request).catch(fail);
  }
};
