const password = 'a long password';

/** A tournament on a real server, with its organiser's client and those of its players. */
export class Event {
  players = [];

  /** `terms` are fields of `create_tournament`. By default it is a gomoku Swiss of three rounds. */
  static async create(server, terms = {}, name = 'organiser') {
    const event = new Event();
    event.organiser = await server.player();
    await event.organiser.ok('register', { name, password });
    const usual = { name: 'Club night', system: 'swiss', rounds: 3, game: 'gomoku' };
    event.id = (await event.organiser.ok('create_tournament', { ...usual, ...terms })).tournament;
    return event;
  }

  get state() {
    return this.organiser.state[this.id];
  }

  /** The games with no result, each with its `match`. */
  get open() {
    return Object.entries(this.state.games)
      .filter(([, game]) => !game.result)
      .map(([match, game]) => ({ match, ...game }));
  }

  /** Resolves once the state passes `check`. */
  until(check) {
    return this.organiser.until(() => check(this.state));
  }

  direct(command, fields) {
    return this.organiser.ok('direct', { tournament: this.id, command, ...fields });
  }

  /** Enters a new guest for each name. */
  async enter(server, ...names) {
    for (const name of names) {
      const player = await server.player({ name });
      await player.ok('enter', { tournament: this.id });
      this.players.push(player);
    }
  }

  /** Undefined for one who has not entered through `enter`. */
  player(id) {
    return this.players.find(({ me }) => me.player.id === id);
  }

  /** Plays a gomoku game in which the first seat makes five, and waits for it to count. */
  async win({ match, seats }) {
    for (const [i, at] of 'h8 a1 h9 a2 h10 a3 h11 a4 h12'.split(' ').entries())
      await this.player(seats[i % 2]).ok('act', { match, action: { type: 'place', at } });
    await this.until(({ games }) => games[match].result);
  }

  async playRound() {
    for (const game of this.open) await this.win(game);
  }
}
