// node web/host/host.mjs FOLDER BASE_PATH IP PORT: serves a built site, and MQTT over WebSocket at /relay.
// It prints one line of JSON, which `rollbook host` puts into words, and runs until its standard input closes.
import { createServer } from "node:http";
import os from "node:os";
import process from "node:process";
import { renderUnicodeCompact } from "uqr";
import { localAddress, phoneAddresses } from "./addresses.mjs";
import { attachBroker, LIMITS } from "./broker.mjs";
import { siteHandler } from "./site.mjs";

const RELAY_PATH = "/relay";

const [folder, base, ip, port] = process.argv.slice(2);
const report = (facts) => process.stdout.write(`${JSON.stringify(facts)}\n`);
const authority = (address) => `${address.includes(":") ? `[${address}]` : address}:${server.address().port}`;
const siteUrl = (address) => `http://${authority(address)}${base}`;
// Looked up each time, since a laptop may join the room's network after this has started.
const phoneUrls = () => phoneAddresses(ip, os.networkInterfaces()).map(siteUrl);

const server = createServer(siteHandler(folder, base, () => ({ relay: RELAY_PATH, site: phoneUrls()[0] })));
// A full broker leaves as many connections again for pages.
server.maxConnections = 2 * LIMITS.clients;
await attachBroker(server, RELAY_PATH);

server.on("error", ({ code }) => {
  if (!server.listening) report({ error: code });
});
server.listen(Number(port), ip, () => {
  const [site, ...others] = phoneUrls();
  report({
    port: server.address().port,
    url: siteUrl(localAddress(ip)),
    relay: `ws://${authority(localAddress(ip))}${RELAY_PATH}`,
    site,
    others,
    qr: site && renderUnicodeCompact(site, { border: 4 }),
  });
});

// The pipe closes however the parent ends, even if it is killed.
process.stdin.on("end", () => process.exit()).resume();
