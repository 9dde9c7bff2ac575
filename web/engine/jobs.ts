/** Runs the engine's long work in slices of a few milliseconds, and only while nobody is waiting for anything else. */
import { freshId } from "../ids";
import { pendingWork } from "../page/pending-work";
import { engine } from "./client";
import type { Request } from "./messages";
import type { JobAnswer, JobProgress } from "./views";

/** Python cannot be interrupted, so this is about the longest that a job keeps a request waiting. */
const SLICE_MS = 12;
/** A finger that has come down is about to tap, so the engine is left free for this long. */
const AFTER_A_PRESS_MS = 250;
const POLL_MS = 25;
const MOST_STEPS = 500;

let pressedAt = -Infinity;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (pressedAt = performance.now()), { capture: true, passive: true });

/** Jobs take their slices in turn, so that no more than one is ever ahead of a tap. */
let lastSlice: Promise<unknown> = Promise.resolve();

async function untilQuiet(signal: AbortSignal): Promise<void> {
  while (!signal.aborted && (engine.isWorking || pendingWork.isPending || performance.now() - pressedAt < AFTER_A_PRESS_MS || document.hidden)) {
    await new Promise((resolve) => (document.hidden ? document.addEventListener("visibilitychange", resolve, { once: true }) : setTimeout(resolve, POLL_MS)));
  }
}

function askWhenQuiet(request: Request, signal: AbortSignal): Promise<[answer: JobAnswer, ms: number]> {
  const slice = lastSlice.then(async (): Promise<[JobAnswer, number]> => {
    await untilQuiet(signal);
    const began = performance.now();
    return [await engine.ask<JobAnswer>(request, signal), performance.now() - began];
  });
  lastSlice = slice.catch(() => undefined);
  return slice;
}

/** Gives the job's last progress. Rejects as `engine.ask` does. */
export async function runJob(start: Omit<Request, "op">, show: (progress: JobProgress) => void, signal: AbortSignal): Promise<JobProgress | undefined> {
  const job_id = freshId();
  let last: JobProgress | undefined;
  let [steps, isStarted, roundTripMs] = [1, false, Infinity];
  for (;;) {
    if (!isStarted) await askWhenQuiet({ ...start, op: "job.start", job_id }, signal);
    const [{ progress, is_done, is_unknown }, ms] = await askWhenQuiet({ op: "job.run", job_id, steps }, signal);
    if (progress) show((last = progress));
    if (is_done) return last;
    isStarted = !is_unknown;
    // The quickest answer shows what the messages alone take, which on a slow phone is more than a slice.
    roundTripMs = Math.min(roundTripMs, ms);
    steps = Math.min(MOST_STEPS, 2 * steps, Math.ceil((steps * (SLICE_MS + roundTripMs)) / Math.max(1, ms)));
  }
}
