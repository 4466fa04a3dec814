// Runs real socket.io-client sockets for the Java tests: one command a line in, one event a line out.
import { createInterface } from "node:readline";
import { io } from "socket.io-client";

const sockets = new Map();

function tell(client, event, payload = null) {
  console.log(JSON.stringify({ client, event, payload }));
}

const commands = {
  open(client, { url, transports, auth, origin }) {
    const extraHeaders = origin ? { origin } : {};
    const socket = io(url, { transports, auth, extraHeaders, forceNew: true, reconnection: false });
    sockets.set(client, socket);
    socket.onAny((event, payload) => tell(client, event, payload));
    socket.on("connect", () => tell(client, "(connect)"));
    socket.on("connect_error", (error) => tell(client, "(refused)", error.message));
    socket.on("disconnect", (reason) => tell(client, "(disconnect)", reason));
    socket.io.engine.on("upgrade", () => tell(client, "(upgrade)"));
  },
  emit: (client, { event, payload }) => sockets.get(client).emit(event, payload),
  ask(client, { event, payload, times = 1 }) {
    for (let i = 0; i < times; i++) sockets.get(client).emit(event, payload, (reply) => tell(client, "(ack)", reply));
  },
  askWithBytes: (client, { event }) => commands.ask(client, { event, payload: { text: Buffer.from("bytes") } }),
  askNested: (client, { event, depth }) =>
    commands.ask(client, { event, payload: JSON.parse("[".repeat(depth) + "]".repeat(depth)) }),
  write: (client, { text }) => sockets.get(client).io.engine.write(text),
  drop: (client) => sockets.get(client).io.engine.close(),
  quit: (client) => sockets.get(client).disconnect(),
  reconnect(client, { url }) {
    sockets.get(client).io.uri = url;
    sockets.get(client).connect();
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { client, command, ...rest } = JSON.parse(line);
  commands[command](client, rest);
}
process.exit();
