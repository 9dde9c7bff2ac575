// Serves a built site's files, as a static host would.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sirv from "sirv";

// A built site may hold its owner's `.git`. This also covers `..`.
const HIDDEN = /(^|[/\\])\./;

/** Answers requests for the site in `folder`, whose root is at the path `base`. `relayInfo` gives the body of relay.json. */
export function siteHandler(folder, base, relayInfo) {
  // `dev` looks at the disk for each request, so the folder may be built or replaced while this runs.
  const sendFile = sirv(folder, { dev: true, etag: true, extensions: ["html"] });

  async function sendNotFound(response) {
    const page = await readFile(join(folder, "404.html")).catch(() => "No such page");
    response.writeHead(404, { "Content-Type": "text/html;charset=utf-8", "Cache-Control": "no-store" }).end(page);
  }

  function answer(request, response) {
    const { pathname, search } = new URL(`http://host${request.url}`);
    const redirect = (path) => response.writeHead(302, { Location: path + search }).end();
    if (pathname !== base && ["/", base.slice(0, -1)].includes(pathname)) return redirect(base);
    const address = pathname.slice(base.length);
    const name = decodeURI(address);
    if (!pathname.startsWith(base) || address.startsWith("/") || HIDDEN.test(name)) return sendNotFound(response);
    if (name === "relay.json") {
      return response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" }).end(JSON.stringify(relayInfo()));
    }
    // A page's links are relative to its folder.
    if (!pathname.endsWith("/") && existsSync(join(folder, name, "index.html"))) return redirect(`${pathname}/`);
    request.url = `/${address}`;
    // sirv throws at a range that runs backwards, and the site asks for no ranges.
    delete request.headers.range;
    if (name.endsWith(".bin")) response.setHeader("Content-Type", "application/octet-stream");
    sendFile(request, response, () => sendNotFound(response));
  }

  return (request, response) => {
    if (!["GET", "HEAD"].includes(request.method)) return response.writeHead(405, { Allow: "GET, HEAD" }).end();
    try {
      answer(request, response);
    } catch {
      response.writeHead(400).end("This address is malformed.");
    }
  };
}
