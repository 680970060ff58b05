// A baseline: what one socket sends goes to all the others.

const server = Bun.serve({
  hostname: '127.0.0.1',
  port: 0,
  fetch: (request, server) => void server.upgrade(request),
  websocket: {
    idleTimeout: 0,
    open(socket) {
      socket.subscribe('all');
      socket.send('welcome');
    },
    message: (socket, text) => void socket.publish('all', text),
  },
});
console.log(`127.0.0.1:${server.port}`);
