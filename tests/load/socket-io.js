// A baseline: what one socket sends goes to all the others.

import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { transports: ['websocket'], pingInterval: 3_600_000 });
io.on('connection', socket => socket.on('m', text => socket.broadcast.emit('m', text)));
http.listen({ host: '127.0.0.1', port: 0, backlog: 16_384 }, () => console.log(`127.0.0.1:${http.address().port}`));
