import type { ReactiveController, ReactiveControllerHost } from "lit";
import { engine, isCancelled, refusalOf } from "../engine/client";
import type { Refused, Request } from "../engine/messages";

const SLOW_MS = 500;

type Ask<Answer> = (request: Request, signal: AbortSignal) => Promise<Answer>;

function start<Answer>(request: Request, ask: Ask<Answer>) {
  const aborter = new AbortController();
  return { key: JSON.stringify(request), aborter, answer: ask(request, aborter.signal) };
}

/** Holds the engine's answer to an element's latest request, and redraws the element. A new request cancels the one before. */
export class EngineQuery<Answer> implements ReactiveController {
  /** The last answer stays while the next is worked out, so that nothing flickers. */
  answer?: Answer;
  refused?: Refused;
  state: "settled" | "waiting" | "slow" | "cancelled" = "settled";

  private aborter?: AbortController;
  private lastRequestKey = "";
  private answered = Promise.resolve();
  private prefetched?: ReturnType<typeof start<Answer>>;

  constructor(private readonly host: ReactiveControllerHost, private readonly send: Ask<Answer> = (request, signal) => engine.ask(request, signal)) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.aborter?.abort();
  }

  /** Sends the request, unless it is the same as the last one. With no request, clears the answer. */
  ask(request?: Request): Promise<void> {
    const key = request ? JSON.stringify(request) : "";
    if (key !== this.lastRequestKey) this.answered = this.sendRequest(key, request);
    this.lastRequestKey = key;
    return this.answered;
  }

  /** Starts on a request that is about to be asked. Its answer is not shown unless it is. */
  prefetch(request: Request): void {
    this.prefetched?.aborter.abort();
    this.prefetched = start(request, this.send);
    this.prefetched.answer.catch(() => undefined);
  }

  private async sendRequest(key: string, request?: Request): Promise<void> {
    this.aborter?.abort();
    if (!request) return this.settle(undefined, undefined);
    const { aborter, answer } = this.prefetched?.key === key ? this.prefetched : start(request, this.send);
    this.prefetched = undefined;
    this.aborter = aborter;
    this.setState("waiting");
    const slow = setInterval(() => engine.state === "ready" && this.setState("slow"), SLOW_MS);
    try {
      const value = await answer;
      if (!aborter.signal.aborted) this.settle(value, undefined);
    } catch (error) {
      if (!isCancelled(error) && !aborter.signal.aborted) this.settle(undefined, refusalOf(error));
    } finally {
      clearInterval(slow);
    }
  }

  cancel(): void {
    if (this.state === "settled") return;
    this.aborter?.abort();
    this.answer = this.refused = undefined;
    this.setState("cancelled");
  }

  /** Lets a cancelled request be asked once more. */
  allowRetry(): void {
    if (this.state === "cancelled") this.lastRequestKey = "";
    this.host.requestUpdate();
  }

  private settle(answer: Answer | undefined, refused: Refused | undefined): void {
    this.answer = answer;
    this.refused = refused;
    this.setState("settled");
  }

  private setState(state: EngineQuery<Answer>["state"]): void {
    this.state = state;
    this.host.requestUpdate();
  }
}
