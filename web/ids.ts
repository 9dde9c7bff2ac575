/** A random id. `crypto.randomUUID` would do, but a page served over plain http lacks it. */
export const freshId = () => Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, "0")).join("");
