import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The network between a node and a service, or a browser and a server: a loopback proxy that can be cut. */
export class Link {
  #sockets = new Set();
  #isCut = false;

  /**
   * Leads to `target`, as `net.connect` takes it, until test `t` ends. `makeFilter` gives each
   * connection a function from what the service sent to what the node gets.
   */
  static async open(t, target, makeFilter = () => (bytes) => bytes) {
    const link = new Link();
    const server = createServer({ noDelay: true }, (node) => {
      const service = connect({ ...target, noDelay: true });
      link.#carry(node, service, (bytes) => bytes);
      link.#carry(service, node, makeFilter());
    });
    t.after(() => {
      server.close();
      for (const socket of link.#sockets) socket.destroy();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    link.port = server.address().port;
    return link;
  }

  #carry(from, to, filter) {
    this.#sockets.add(from);
    from.on('data', (bytes) => to.write(filter(bytes)));
    from.on('error', () => {});
    from.on('close', () => {
      this.#sockets.delete(from);
      to.end();
    });
    if (this.#isCut) from.pause();
  }

  /** Holds everything back without a word, as a pulled cable does. */
  cut() {
    this.#isCut = true;
    this.strand();
  }

  /** The open connections go silent, as when a NAT forgets them. New ones work. */
  strand() {
    for (const socket of this.#sockets) socket.pause();
  }

  /** What was held back arrives, late. */
  mend() {
    this.#isCut = false;
    for (const socket of this.#sockets) socket.resume();
  }
}
