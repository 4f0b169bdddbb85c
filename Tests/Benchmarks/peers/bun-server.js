// The server to beat. It parses each message, merges per tick and publishes once, through
// uWebSockets. It sends what Liftboard sends, but validates and stores nothing.

const PROPOSAL = { operation: "move", intent: "insertAt", refusals: [] };
const changed = new Map();
let peerCount = 0;

function changesOf(board) {
  if (!changed.has(board)) changed.set(board, { type: "presence" });
  return changed.get(board);
}

function note(client, map, value) {
  const changes = changesOf(client.board);
  changes[map] ??= {};
  changes[map][client.peer] = value;
}

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch(request, server) {
    const board = request.url.split("/")[5];
    const peer = `p${String(peerCount++).padStart(10, "0")}`;
    server.upgrade(request, { data: { board, peer, items: null, to: null } });
  },
  websocket: {
    message(socket, text) {
      const message = JSON.parse(text);
      const client = socket.data;
      if (message.type === "hover") {
        note(client, "pointers", message.at);
        if (client.to?.in === message.to.in && client.to.after === message.to.after) return;
        client.to = message.to;
        note(client, "drags", { items: client.items, to: client.to, proposal: PROPOSAL });
      } else if (message.type === "lift") {
        client.items = message.items;
      } else if (message.type === "hello") {
        socket.subscribe(client.board);
        socket.send(JSON.stringify({ type: "welcome", peer: client.peer }));
        note(client, "peers", { name: message.name, color: 0 });
      }
    },
  },
});

setInterval(() => {
  for (const [board, changes] of changed) server.publish(board, JSON.stringify(changes));
  changed.clear();
}, Number(Bun.argv[2]));

console.log(server.port);
