// One client's WebSocket as a stream for Aedes, with the limits on size and rate that Aedes lacks.
import { Buffer } from "node:buffer";
import { performance } from "node:perf_hooks";
import { Duplex } from "node:stream";

/** Returns a function that takes an amount from the bucket, and says whether there was enough. */
function tokenBucket({ burst, perSecond }) {
  let [tokens, filledAt] = [burst, performance.now()];
  return (amount) => {
    const now = performance.now();
    tokens = Math.min(burst, tokens + ((now - filledAt) / 1000) * perSecond) - amount;
    filledAt = now;
    return tokens >= 0;
  };
}

/** Returns a function that gives the size of each MQTT packet that starts in the next chunk, before its body has come. */
function packetSizer() {
  let [headerBytes, length, bodyLeft] = [0, 0, 0];
  return function* (chunk) {
    for (let at = 0; at < chunk.length; ) {
      const skipped = Math.min(bodyLeft, chunk.length - at);
      [at, bodyLeft] = [at + skipped, bodyLeft - skipped];
      if (at === chunk.length) return;
      // A header is one byte of type, then the body's length at 7 bits a byte. The top bit says that more follow.
      const byte = chunk[at++];
      if (++headerBytes === 1) continue;
      length += (byte & 127) * 128 ** (headerBytes - 2);
      if (byte & 128) continue;
      yield headerBytes + length;
      [headerBytes, length, bodyLeft] = [0, 0, length];
    }
  };
}

/** A client that breaks a limit is disconnected. */
export function limitedStream(socket, limits) {
  const [takePackets, takeBytes, sizesIn] = [tokenBucket(limits.packets), tokenBucket(limits.bytes), packetSizer()];
  const stream = new Duplex({
    read() {},
    // This never waits for the client. Aedes would wait too, so one sleeping phone would hold up every table.
    writev(chunks, done) {
      socket.send(Buffer.concat(chunks.map(({ chunk }) => chunk)));
      done(socket.bufferedAmount > limits.unreadBytes ? new Error("too much is unread") : null);
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });

  function isWithinLimits(chunk) {
    for (const size of sizesIn(chunk)) if (size > limits.packetBytes || !takePackets(1)) return false;
    return takeBytes(chunk.length);
  }

  socket.on("message", (chunk) => (isWithinLimits(chunk) ? stream.push(chunk) : stream.destroy()));
  socket.on("close", () => stream.push(null));
  socket.on("error", () => stream.destroy());
  return stream;
}
