// An MQTT broker that carries the live table's messages and nothing else.
import { Aedes } from "aedes";
import { WebSocketServer } from "ws";
import { limitedStream } from "./connection.mjs";

const MIB = 1024 * 1024;
const TOPIC = /^rollbook\/[0-9a-f]{32}$/;

/** docs/manual/brokers.md states these. All but `clients` are for each client. */
export const LIMITS = {
  clients: 2000,
  subscriptions: 64,
  packetBytes: 256 * 1024,
  packets: { burst: 2000, perSecond: 500 },
  bytes: { burst: 16 * MIB, perSecond: 4 * MIB },
  unreadBytes: 16 * MIB,
  keepaliveSeconds: 120,
  connectSeconds: 10,
};

const isAllowed = ({ topic, qos, retain }) => TOPIC.test(topic) && !qos && !retain;

/** Accepts MQTT over WebSocket at this path of an HTTP server. */
export async function attachBroker(server, path) {
  const broker = await Aedes.createBroker({
    // With a limit, Aedes queues messages, and empties that queue by a recursion that can overflow the stack.
    concurrency: 0,
    keepaliveLimit: LIMITS.keepaliveSeconds,
    connectTimeout: LIMITS.connectSeconds * 1000,
    preConnect(client, { clean, will }, done) {
      done(clean && (!will || isAllowed(will)) ? null : new Error("session refused"), true);
    },
    authorizePublish(client, packet, done) {
      done(isAllowed(packet) ? null : new Error("message refused"));
    },
    authorizeSubscribe({ subscriptions }, subscription, done) {
      const hasRoom = subscription.topic in subscriptions || Object.keys(subscriptions).length < LIMITS.subscriptions;
      done(null, hasRoom && TOPIC.test(subscription.topic) ? subscription : null);
    },
  });
  // MQTT.js may put a whole burst of packets into one WebSocket message.
  const sockets = new WebSocketServer({
    noServer: true,
    path,
    maxPayload: LIMITS.bytes.burst,
    verifyClient: (_, done) => done(sockets.clients.size < LIMITS.clients, 503),
  });
  server.on("upgrade", (request, socket, head) => {
    sockets.handleUpgrade(request, socket, head, (webSocket) => broker.handle(limitedStream(webSocket, LIMITS), request));
  });
}
