/** The page's side of the engine: one worker, started on demand, and a queue of requests for it. */
import { inSiteWords } from "../app-name";
import { config, siteRoot } from "../config";
import { Signal } from "../signal";
import { isForLiveTable, TOO_OLD, type Answer, type FromWorker, type Refused, type Request, type ToWorker } from "./messages";

const STALLED_MS = 60_000;
/** The least time that a worker gets to acknowledge a request before it is taken for dead. */
const ACKNOWLEDGE_MS = 3000;
/** Extra time before the watchdog acts, to read a message that arrived while the page was busy or asleep. */
const WATCHDOG_GRACE_MS = 1000;
/** Only typed dice can make for long work, so only their odds are ever stopped. */
const STOPPABLE = /odds$/;
const MAX_RESTARTS = 2;

/** The worker that theme/partials/early-engine.html may have started, and the events that it has sent so far. */
const page = self as { earlyEngine?: { worker: Worker; heard: Event[] } };

export class Refusal extends Error {
  constructor(readonly refused: Refused) {
    super(refused.message);
  }
}

interface Job {
  request: Request;
  resolve(value: unknown): void;
  reject(reason: Error): void;
  isAbandoned?: boolean;
  /** It has run for longer than a restart would take. */
  isOverdue?: boolean;
}

class EngineClient {
  readonly changed = new Signal();
  state: "idle" | "loading" | "ready" | "failed" = "idle";
  progress = 0;
  /** The first answer also loads the game's rules, which takes a moment more. */
  hasAnswered = false;
  failure = "";
  /** True while nobody is waiting for the engine, in which case the tray hides its loading progress. */
  isQuiet = true;
  readonly isSupported = typeof WebAssembly === "object" && "Tag" in WebAssembly && "DecompressionStream" in self;
  /** The rules and the code of each game that has been asked about. */
  readonly gameFiles = new Set<string>();

  private worker?: Worker;
  private queue: Job[] = [];
  private running?: Job;
  private watchdog?: ReturnType<typeof setTimeout>;
  private restarts = 0;
  /** How long Python took to start on this device. Time limits follow it, so that a slow phone gets longer. */
  private startupMs = 0;

  /** Under Save-Data, the engine is fetched only for something that cannot be done without it. */
  get isDeferredBySaveData(): boolean {
    return this.state === "idle" && Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
  }

  /** A job's slices do not count, since nobody waits for them. */
  get isWorking(): boolean {
    return this.state !== "failed" && [this.running, ...this.queue].some((each) => each && !each.request.op.startsWith("job."));
  }

  /** Starts loading the engine ahead of need. After a failure it does not, so that only Retry downloads again. */
  warmUp({ quietly = false } = {}): void {
    if (this.isDeferredBySaveData) return;
    if (!quietly) this.showProgress();
    if (this.state === "idle") this.start();
  }

  start(): void {
    this.stop();
    if (!this.isSupported) return this.fail(TOO_OLD);
    this.progress = 0;
    this.hasAnswered = false;
    this.setState("loading");
    const early = page.earlyEngine;
    delete page.earlyEngine;
    try {
      this.worker = early?.worker ?? new Worker(new URL(config.engine, siteRoot), { type: "module", name: "engine" });
    } catch {
      return this.fail(TOO_OLD);
    }
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.onMessage(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message?.includes("SyntaxError") ? TOO_OLD : event.message || "Its script did not arrive.");
    };
    const game = this.queue.find((job) => job.request.game)?.request.game ?? currentGame();
    if (!early) this.send({ kind: "start", root: siteRoot.href, runtime: config.runtime, games: config.games, game, touchPoints: navigator.maxTouchPoints });
    this.recordGameFiles(game);
    this.watchDownload();
    for (const event of early?.heard ?? []) {
      if (event instanceof MessageEvent) this.onMessage(event.data as FromWorker);
      else this.worker.onerror(event as ErrorEvent);
    }
  }

  /** Waits for as long as the engine takes to load. Rejects with a Refusal, or when `signal` aborts. */
  ask<T>(request: Request, signal?: AbortSignal): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const job: Job = { request, resolve, reject };
      if (signal?.aborted) return this.abandon(job);
      signal?.addEventListener("abort", () => this.abandon(job));
      this.queue.push(job);
      this.recordGameFiles(request.game);
      if (isForLiveTable(request)) this.gameFiles.add(config.runtime.liveCode);
      if (this.state !== "ready") this.showProgress();
      if (this.state === "idle") this.start();
      this.runNext();
    });
  }

  private recordGameFiles(game = ""): void {
    if (!Object.hasOwn(config.games, game)) return;
    this.gameFiles.add(config.games[game] ?? "").add(config.runtime.gameCode[game] ?? "");
  }

  /** Makes the tray show the loading progress from now on. */
  showProgress(): void {
    if (!this.isQuiet) return;
    this.isQuiet = false;
    this.changed.send();
  }

  /** Replaces a worker that died, and asks again whatever it was working on. */
  private restartDeadWorker(dead?: Worker): void {
    if (dead !== this.worker || this.state !== "ready") return;
    if (this.running && ++this.restarts > MAX_RESTARTS) {
      this.running.reject(new Error("The dice engine stopped each time that it tried this."));
      this.running = undefined;
      this.restarts = 0;
    }
    this.isQuiet = true;
    // A phone that ended the worker of a hidden page would end the next one too.
    if (!document.hidden || this.isWorking) return this.start();
    this.stop();
    this.setState("idle");
    document.addEventListener("visibilitychange", () => this.warmUp({ quietly: true }), { once: true });
  }

  private abandon(job: Job): void {
    job.reject(new DOMException("The request was cancelled.", "AbortError"));
    this.queue = this.queue.filter((other) => other !== job);
    job.isAbandoned = true;
    this.stopIfAbandoned(job);
  }

  /** Python cannot be interrupted, so a long job that was cancelled is stopped by restarting the worker. */
  private stopIfAbandoned(job: Job): void {
    if (this.running !== job || !job.isAbandoned || !job.isOverdue) return;
    this.running = undefined;
    this.start();
  }

  private watchLongJob(job?: Job): void {
    if (!job || !STOPPABLE.test(job.request.op)) return;
    this.setWatchdog(this.startupMs, () => {
      job.isOverdue = true;
      this.stopIfAbandoned(job);
    });
  }

  /** Runs `act` after `ms`, unless a message from the worker clears or resets the timer first. */
  private setWatchdog(ms: number, act: () => void): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => (this.watchdog = setTimeout(act, WATCHDOG_GRACE_MS)), ms);
  }

  private onMessage(message: FromWorker): void {
    if (message.kind === "progress" && this.state === "loading") {
      this.progress = message.fraction;
      this.watchDownload();
      this.changed.send();
    } else if (message.kind === "ready") {
      clearTimeout(this.watchdog);
      this.startupMs = message.startupMs;
      const { worker } = this;
      if (message.lock) navigator.locks.request(message.lock, () => this.restartDeadWorker(worker)).catch(() => undefined);
      this.setState("ready");
    } else if (message.kind === "heard") {
      clearTimeout(this.watchdog);
    } else if (message.kind === "working") {
      this.watchLongJob(this.running);
    } else if (message.kind === "failed") {
      this.fail(message.cause);
    } else if (message.kind === "answer") {
      clearTimeout(this.watchdog);
      this.hasAnswered = true;
      const { value, error } = JSON.parse(message.json) as Answer;
      if (error) this.running?.reject(new Refusal({ ...error, message: inSiteWords(error.message) }));
      else this.running?.resolve(value);
      this.running = undefined;
      this.restarts = 0;
    }
    this.runNext();
  }

  private runNext(): void {
    if (this.state !== "ready" || this.running) return;
    this.running = this.queue.shift();
    if (!this.running) return;
    this.send({ kind: "ask", request: this.running.request });
    this.setWatchdog(Math.max(ACKNOWLEDGE_MS, this.startupMs), () => this.restartDeadWorker(this.worker));
  }

  private watchDownload(): void {
    this.setWatchdog(STALLED_MS, () => this.fail("The download stalled."));
  }

  private stop(): void {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    if (this.running && !this.running.isAbandoned) this.queue.unshift(this.running);
    this.running = undefined;
  }

  private fail(cause: string): void {
    this.stop();
    this.failure = cause;
    if (this.queue.length) this.isQuiet = false;
    this.setState("failed");
  }

  private setState(state: EngineClient["state"]): void {
    this.state = document.documentElement.dataset.engine = state;
    this.changed.send();
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }
}

/** The game that the reader is in, if any. */
export function currentGame(): string | undefined {
  return document.querySelector<HTMLElement>("[data-game]")?.dataset.game || undefined;
}

export const engine = new EngineClient();

export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function refusalOf(error: unknown): Refused {
  return error instanceof Refusal ? error.refused : { message: error instanceof Error ? error.message : String(error), column: null, suggestions: [] };
}
