import type { ReactiveController, ReactiveControllerHost } from "lit";
import { engine, isCancelled, refusalOf } from "../engine/client";
import type { Refused, Request } from "../engine/messages";

const SLOW_MS = 500;

/** Holds the engine's answer to an element's latest request, and redraws the element. A new request cancels the one before. */
export class EngineQuery<Answer> implements ReactiveController {
  /** The last answer stays while the next is worked out, so that nothing flickers. */
  answer?: Answer;
  refused?: Refused;
  state: "settled" | "waiting" | "slow" | "cancelled" = "settled";

  private aborter?: AbortController;
  private lastRequestKey = "";
  private answered = Promise.resolve();

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.aborter?.abort();
  }

  /** Sends the request, unless it is the same as the last one. With no request, clears the answer. */
  ask(request?: Request): Promise<void> {
    const key = request ? JSON.stringify(request) : "";
    if (key !== this.lastRequestKey) this.answered = this.sendRequest(request);
    this.lastRequestKey = key;
    return this.answered;
  }

  private async sendRequest(request?: Request): Promise<void> {
    this.aborter?.abort();
    if (!request) return this.settle(undefined, undefined);
    const { signal } = (this.aborter = new AbortController());
    this.setState("waiting");
    const slow = setInterval(() => engine.state === "ready" && this.setState("slow"), SLOW_MS);
    try {
      this.settle(await engine.ask<Answer>(request, signal), undefined);
    } catch (error) {
      if (!isCancelled(error)) this.settle(undefined, refusalOf(error));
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
