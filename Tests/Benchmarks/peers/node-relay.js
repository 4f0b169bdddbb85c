// What most teams would write first: each message goes on to everyone on the board, as it comes.

const { WebSocketServer } = require("ws");

// Without a bound, a relay that cannot keep up takes all of the machine's memory.
const MOST_UNSENT_BYTES = 256 * 1024;
const boards = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });

server.on("connection", (socket, request) => {
  if (!boards.has(request.url)) boards.set(request.url, new Set());
  const board = boards.get(request.url);
  socket.on("error", () => {});
  socket.on("close", () => board.delete(socket));
  socket.on("message", (data) => {
    if (!board.has(socket)) {
      board.add(socket);
      return socket.send('{"type":"welcome"}');
    }
    for (const other of board) {
      if (other.bufferedAmount < MOST_UNSENT_BYTES) other.send(data, { binary: false });
    }
  });
});

server.on("listening", () => console.log(String(server.address().port)));
