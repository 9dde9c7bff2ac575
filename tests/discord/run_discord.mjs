// node run_discord.mjs: answers each line of input, a JSON list of [name, argument], with a line of JSON.
// `fetch` and the clock are fakes, so nothing leaves this process and no test waits.
import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const contents = ["address", "markdown", "queue", "sender"].map((name) => `export * from "./${name}";`).join("");
const resolveDir = fileURLToPath(new URL("../../web/discord", import.meta.url));
const { outputFiles } = await build({ stdin: { contents, resolveDir }, bundle: true, format: "esm", write: false });
const discord = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);

const timers = new Set();
let now = 0;
Date.now = () => now;
globalThis.clearTimeout = (timer) => timers.delete(timer);
globalThis.setTimeout = (run, delay) => {
  const timer = { run, at: now + Math.max(0, delay) };
  timers.add(timer);
  return timer;
};

async function runClock() {
  for (let fired = 0; timers.size; fired++) {
    if (fired > 5000) throw new Error("The sender never came to rest.");
    const [next] = [...timers].sort((first, second) => first.at - second.at);
    timers.delete(next);
    now = next.at;
    next.run();
    await new Promise(setImmediate);
  }
}

/** Two tabs share one queue. `events` are [time, kind, text], and `answers` are Discord's, in turn. After those it accepts everything. */
async function play({ events, answers }) {
  const requests = [];
  let queue = discord.EMPTY_QUEUE;
  now = 0;
  globalThis.fetch = (_, { body, signal }) => {
    requests.push({ at: now, ...JSON.parse(body) });
    const { status = 200, headers, json, text, fault, takes = 0 } = answers.shift() ?? {};
    return new Promise((resolve, reject) => {
      // A tab that has closed hears nothing more, even of its own timeout.
      if (fault !== "closed") signal.onabort = reject;
      if (fault === "offline") reject(new TypeError("Failed to fetch"));
      if (!fault) setTimeout(() => resolve(new Response(text ?? JSON.stringify(json ?? {}), { status, headers })), takes);
    });
  };
  const fail = () => process.exit(1);
  const tabs = [1, 2].map(() => new discord.Sender(() => "a mock", async (change) => (queue = change(queue)), fail));
  for (const [place, [at, kind, text]] of events.entries()) {
    const changes = {
      line: () => discord.withLine(queue, { key: String(place), text: discord.escapedLine(text) }),
      held: () => discord.withLine(queue, { key: String(place), text, heldUntil: at + 20_000 }),
      verdict: () => discord.withHeldLinesFreed(queue, () => text),
      online: () => discord.withoutBackoff(queue),
    };
    setTimeout(() => {
      queue = changes[kind]();
      for (const tab of tabs) tab.wake();
    }, at);
  }
  await runClock();
  return { requests, queue };
}

for await (const line of createInterface({ input: stdin })) {
  const [name, argument] = JSON.parse(line);
  const call = async () => ({ value: await { ...discord, play }[name](argument) });
  console.log(JSON.stringify(await call().catch(({ message }) => ({ error: message }))));
}
