/** The code for the live table and for Discord is kept offline only on a device that has used it. */

const OPTIONAL = /^assets\/rollbook\/(live|discord)\./;

/** These addresses, without the optional features that none of the files in `used` belongs to. */
export function withoutUnusedFeatures(addresses: string[], used: Iterable<string>): string[] {
  const featureOf = (address: string) => OPTIONAL.exec(address)?.[1];
  const wanted = new Set([undefined, ...[...used].map(featureOf)]);
  return addresses.filter((address) => wanted.has(featureOf(address)));
}
