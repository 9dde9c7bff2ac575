/** Posts one message, and reads Discord's answer as its documentation of webhooks and rate limits says to. */

export const TIMEOUT_MS = 15_000;
const SUPPRESS_EMBEDS = 1 << 2;

export interface Answer {
  /** `refused` is about this message alone. After `stopped`, the webhook must not be used again. */
  kind: "posted" | "limited" | "unreachable" | "refused" | "stopped";
  /** For the user. It is never Discord's or the browser's own text, which might quote the address. */
  reason?: string;
  /** How long Discord asks to be left alone. */
  waitMs: number;
}

const STOPPING_STATUSES: Record<number, string> = {
  401: "Discord does not accept this webhook address. It may have been copied wrongly.",
  403: "Discord does not allow this webhook to post there.",
  404: "Discord has no such webhook. It may have been deleted.",
};
/** These come with status 400, and every later message would get them too. */
const STOPPING_CODES: Record<number, string> = {
  10003: "Discord has no such channel or thread.",
  220001: "This webhook is for a forum. Add ?thread_id= and a post's id to the end of its address.",
};

const secondsToMs = (seconds: unknown) => (Number.isFinite(Number(seconds)) ? Math.max(0, Math.ceil(Number(seconds) * 1000)) : 0);

async function readAnswer(response: Response): Promise<Answer> {
  const { ok, status, headers } = response;
  const waitMs = headers.get("X-RateLimit-Remaining") === "0" ? secondsToMs(headers.get("X-RateLimit-Reset-After")) : 0;
  if (ok) return { kind: "posted", waitMs };
  if (status >= 500) return { kind: "unreachable", reason: `Discord is having trouble (error ${status}).`, waitMs };
  const body = (await response.json().catch(() => null)) as { retry_after?: number; code?: number } | null;
  if (status === 429) {
    const asked = secondsToMs(body?.retry_after ?? headers.get("Retry-After"));
    return { kind: "limited", reason: "Discord has asked for a pause.", waitMs: Math.max(waitMs, asked) };
  }
  const reason = STOPPING_STATUSES[status] ?? STOPPING_CODES[Number(body?.code)];
  return reason ? { kind: "stopped", reason, waitMs } : { kind: "refused", reason: `Discord refused a message (error ${status}).`, waitMs };
}

export async function postMessage(address: string, content: string): Promise<Answer> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: timeout.signal,
    });
    return await readAnswer(response);
  } catch {
    return { kind: "unreachable", reason: "Discord could not be reached.", waitMs: 0 };
  } finally {
    clearTimeout(timer);
  }
}
