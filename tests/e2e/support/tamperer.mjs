import { once } from 'node:events';
import WebSocket, { WebSocketServer } from 'ws';

/**
 * Stands in front of a server and makes a faulty one of it. `tamper` gets each message on its way
 * to a client; it may change it, or return false to lose it.
 */
export async function startTamperer(t, server, tamper = () => {}) {
  const front = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const tamperer = {
    connections: 0,
    cut() {
      for (const client of front.clients) client.terminate();
    },
  };
  front.on('connection', (client) => {
    tamperer.connections++;
    const back = new WebSocket(server.socketUrl);
    const opened = new Promise((resolve) => back.on('open', resolve));
    client.on('message', (data) => opened.then(() => back.send(String(data))));
    back.on('message', (data) => {
      const message = JSON.parse(data);
      if (tamper(message) !== false) client.send(JSON.stringify(message));
    });
    for (const [one, other] of [
      [client, back],
      [back, client],
    ]) {
      one.on('error', () => {}).on('close', () => other.terminate());
    }
  });
  await once(front, 'listening');
  t.after(() => {
    tamperer.cut();
    front.close();
  });
  tamperer.url = `http://127.0.0.1:${front.address().port}`;
  return tamperer;
}
