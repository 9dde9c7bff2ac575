/** Checks a pasted webhook address. An error never quotes the text, since the address is a secret. */

const HOST = /^((ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d+)?\/webhooks(?:\/([^/]*))?(?:\/([^/]*))?(\/.*)?$/;
const DISCORD_ID = /^\d{17,20}$/;
const TOKEN = /^[\w-]{60,200}$/;
const LONGEST_ADDRESS = 500;

function readUrl(text: string): URL {
  if (!text) throw new Error("Paste the webhook address first.");
  if (text.length > LONGEST_ADDRESS) throw new Error(`That is over ${LONGEST_ADDRESS} characters, which is too long for a webhook address.`);
  if (/\s/.test(text)) throw new Error("That has a space in it. Paste the webhook address by itself.");
  try {
    return new URL(text);
  } catch {
    throw new Error("That is not a web address. A webhook address starts with https://discord.com/api/webhooks/.");
  }
}

/** Gives the address to post to, which is always at https://discord.com. */
export function parseAddress(pasted: string): string {
  const url = readUrl(pasted.trim());
  if (url.protocol !== "https:") throw new Error("A webhook address starts with https://.");
  if (!HOST.test(url.host) || url.username || url.password) throw new Error("That address is not at discord.com. Rolls can be posted only to Discord.");
  const [path, id = "", token = "", rest = "/"] = PATH.exec(url.pathname) ?? [];
  if (!path) throw new Error("That is a Discord link, but not a webhook's. Use Copy Webhook URL in the channel's settings.");
  if (!DISCORD_ID.test(id) || !TOKEN.test(token)) throw new Error("That webhook address is cut short or damaged. Copy it again.");
  if (rest !== "/") throw new Error("That address has an extra part at its end, such as /github. Remove that part.");
  const thread = url.searchParams.get("thread_id");
  if (thread !== null && !DISCORD_ID.test(thread)) throw new Error("The thread_id in that address must be a number of 17 to 20 digits.");
  // The version is fixed, since older ones give `retry_after` in milliseconds. Without `wait`, Discord hides some failures.
  return `https://discord.com/api/v10/webhooks/${id}/${token}?wait=true${thread ? `&thread_id=${thread}` : ""}`;
}
