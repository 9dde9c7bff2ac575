/** A random id. `crypto.randomUUID` would do, but a page served over plain http lacks it. */
export const freshId = () => Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const run = freshId().slice(0, 8);
let commandsSent = 0;

/** Commands of one page load are numbered, so that a save's lineage can note a whole run of them in one entry. */
export const nextCommandId = () => `${run}.${++commandsSent}`;
