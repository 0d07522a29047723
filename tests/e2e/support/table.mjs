import { accepted } from './client.mjs';

/** Two clients at one match, by seat. */
export class Table {
  constructor(match, seats) {
    this.match = match;
    this.seats = seats;
  }

  /** Seats two players, new ones unless given, at a new match. */
  static async open(server, options = {}, { game = 'gomoku', players, rated } = {}) {
    const seats = players ?? [
      await server.player({ name: 'player1' }),
      await server.player({ name: 'player2' }),
    ];
    const { match } = await seats[0].ok('create', { game, options, rated, seat: 0 });
    await seats[1].ok('join', { match });
    await seats[0].reach(match, seats[1].seq[match]);
    return new Table(match, seats);
  }

  /** Seats two players through a seek, whichever seats they are given. */
  static async pair(poster, taker, terms) {
    const { seek } = await poster.ok('seek', { game: 'gomoku', ...terms });
    const { match, seat } = await taker.ok('accept_seek', { seek, ...terms });
    await poster.ok('join', { match });
    return new Table(match, seat === 0 ? [taker, poster] : [poster, taker]);
  }

  /** Seats a new player of each of two nodes. The match belongs to the first node. */
  static async across([first, second], options, more) {
    const players = [await first.player(), await second.player()];
    return Table.open(first, options, { players, ...more });
  }

  get state() {
    return this.seats[0].state[this.match];
  }

  /** An action that must be accepted. Resolves to the state when both seats have it. */
  async act(seat, action, guards) {
    const { seq } = accepted(await this.seats[seat].act(this.match, action, guards));
    await this.seats[1 - seat].reach(this.match, seq);
    return this.state;
  }

  /** Each of a list of actions, or a string of points, by the seat whose turn it is. */
  async play(actions) {
    for (const action of typeof actions === 'string' ? actions.split(' ') : actions) {
      await this.act(this.state.position.turn, action);
    }
    return this.state;
  }

  /** As `play`, but each stone is sent until the server is available, with its point for a key. */
  async insist(points) {
    for (const at of points.split(' ')) {
      const request = { match: this.match, key: at, action: { type: 'place', at } };
      const { moves, turn } = this.state.position;
      const seat = moves.includes(at) ? moves.indexOf(at) % 2 : turn;
      const { seq } = accepted(await this.seats[seat].insist('act', request));
      for (const client of this.seats) await client.reach(this.match, seq);
    }
    return this.state;
  }

  /** Brings one player back on a new connection. */
  async reseat(seat, server) {
    const client = await server.connect();
    client.me = accepted(await client.insist('hello', { token: this.seats[seat].me.token }));
    accepted(await client.insist('join', { match: this.match }));
    this.seats[seat] = client;
  }

  /** Brings both players back on new connections. */
  async reconnect(server) {
    for (const seat of this.seats.keys()) await this.reseat(seat, server);
  }
}

/** Plays the hinted match-3 swap. Resolves to the reply. */
export async function swapByHint(client, match, guards) {
  const { from, to } = await client.ok('hint', { match });
  return accepted(await client.act(match, { type: 'swap', from, to }, guards));
}

/** Plays hinted swaps until the seat's board is done. */
export async function playOut(client, match, seat = 0) {
  while (!client.state[match].position.boards[seat].done) await swapByHint(client, match);
  return client.state[match];
}
