/** A picture is published in several widths. Offline, one copy stands in for the others. */

const COPY = /^(pictures\/\w+)-(\d+)\.webp$/;

const widthOf = (address: string) => Number(COPY.exec(address)?.[2]);
const pictureOf = (address: string) => COPY.exec(address)?.[1];

/** The copies of this picture that are narrower and wider than it, each with the nearest first. Any other file has none. */
export function otherCopies(address: string, files: Record<string, unknown>): { narrower: string[]; wider: string[] } {
  const picture = pictureOf(address);
  const copies = picture ? Object.keys(files).filter((each) => pictureOf(each) === picture).sort((a, b) => widthOf(a) - widthOf(b)) : [];
  return { narrower: copies.filter((each) => widthOf(each) < widthOf(address)).reverse(), wider: copies.filter((each) => widthOf(each) > widthOf(address)) };
}

/** The addresses that keep the whole site: all of them, but of each picture only the widest copy. */
export function neededOffline(addresses: string[]): string[] {
  const widest = new Map<string | undefined, number>();
  for (const address of addresses) widest.set(pictureOf(address), Math.max(widest.get(pictureOf(address)) ?? 0, widthOf(address)));
  return addresses.filter((address) => !pictureOf(address) || widthOf(address) === widest.get(pictureOf(address)));
}
