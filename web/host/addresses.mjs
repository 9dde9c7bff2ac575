// The IP addresses at which a server can be reached, given the one that it listens on.
const EVERY_INTERFACE = ["0.0.0.0", "::"];
// Containers, virtual machines and VPNs have private addresses too, which a phone in the room cannot reach.
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|lxc|lxd|podman|u?tun|tap|wg|tailscale|zt)/i;
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /./];

export function localAddress(ip) {
  return EVERY_INTERFACE.includes(ip) ? "127.0.0.1" : ip;
}

/** The addresses that other devices may reach, the likeliest first. `interfaces` is from `os.networkInterfaces()`. */
export function phoneAddresses(ip, interfaces) {
  if (ip === "::1" || ip.startsWith("127.")) return [];
  if (!EVERY_INTERFACE.includes(ip)) return [ip];
  const rank = ({ name, address }) => (VIRTUAL_INTERFACE.test(name) ? LIKELIEST_FIRST.length : 0) + LIKELIEST_FIRST.findIndex((range) => range.test(address));
  return Object.entries(interfaces)
    .flatMap(([name, addresses]) => addresses.map((each) => ({ ...each, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((one, other) => rank(one) - rank(other))
    .map(({ address }) => address);
}
