// Preloaded into Node. It reports the interfaces in $INTERFACES, and listens on loopback whatever it is asked for.
const { Server } = require("node:net");
const os = require("node:os");

os.networkInterfaces = () => JSON.parse(process.env.INTERFACES);
const { listen } = Server.prototype;
Server.prototype.listen = function (port, _, done) {
  return listen.call(this, port, "127.0.0.1", done);
};
