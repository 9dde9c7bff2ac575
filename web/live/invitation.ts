/** The link that invites players. Its secret is in the fragment, which a browser sends to no server. */
import { PUBLIC_KEY_BYTES, SECRET_BYTES } from "./keys";

const LONGEST_ADDRESS = 300;
const KEYS = new RegExp(`^([0-9a-f]{${2 * SECRET_BYTES}})([0-9a-f]{${2 * PUBLIC_KEY_BYTES}})$`);

export interface Invitation {
  game: string;
  secret: string;
  gmKey: string;
  /** A `ws://` or `wss://` address, or a path on the site's own host. */
  relay: string;
}

export const isLoopback = ({ hostname }: URL) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

/** The address of a broker as this page would reach it. Throws, in words for the user, if it could not. */
export function relayUrl(relay: string, page: URL): URL {
  if (relay.length > LONGEST_ADDRESS) throw new Error(`A broker's address may be ${LONGEST_ADDRESS} characters long.`);
  const isOwn = /^\/[\w/-]*$/.test(relay) && !relay.startsWith("//");
  const whole = isOwn ? page.origin.replace(/^http/, "ws") + relay : relay;
  let url: URL | undefined;
  try {
    url = new URL(whole);
  } catch {
    // Said below.
  }
  if (!url || !/^wss?:$/.test(url.protocol)) throw new Error("A broker's address starts with wss://, as in wss://broker.example.org/mqtt.");
  if (url.protocol === "ws:" && page.protocol === "https:" && !isLoopback(url)) throw new Error("A page on https can reach a broker only over wss://, and this one is ws://.");
  return url;
}

export function invitationLink(site: string, { game, secret, gmKey, relay }: Invitation): string {
  return `${site}${game}/sheet/?live#${new URLSearchParams({ join: secret + gmKey, relay })}`;
}

/** Throws, in words for the user, if the link was cut short or changed. */
export function readInvitation(game: string, hash: string, page: URL): Invitation {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const [, secret, gmKey] = KEYS.exec(fields.get("join") ?? "") ?? [];
  const relay = fields.get("relay");
  if (!secret || !gmKey || !relay) throw new Error("This invitation is not whole. Ask the GM to send it again, or scan their code.");
  relayUrl(relay, page);
  return { game, secret, gmKey, relay };
}
