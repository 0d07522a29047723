// @ts-check
// Holds what the clients sent, were acknowledged and were shown against what is stored afterwards.
import { isDeepStrictEqual as same } from 'node:util';
import jsonPatch from 'fast-json-patch';
import { exchangesIn, sightsIn } from './history.mjs';

/**
 * @typedef {import('./history.mjs').Json} Json
 * @typedef {import('./history.mjs').Event} Event
 * @typedef {import('./history.mjs').Exchange} Exchange
 * @typedef {import('./holdings.mjs').Holdings} Holdings
 * @typedef {'lost' | 'doubled' | 'invented' | 'forked' | 'misrated' | 'ended' | 'idle'} Kind
 * @typedef {[kind: Kind, text: string]} Finding
 */

const FIRST_RATING = 1500;
const ENDINGS_BY_PLAY = ['five', 'out_of_moves', 'resigned'];
const UNSENT_ACTIONS = ['create', 'join', 'tick', 'resume'];

/**
 * The load resigns what is in play when it stops, and before two stones that is an abort.
 * @type {(record: Json) => boolean}
 */
const isResignedEarly = ({ result, log, position }) =>
  result.reason === 'aborted' && log.at(-1).action.type === 'resign' && position.moves.length < 2;
/** @type {(exchange: Exchange, type: string) => boolean} */
const isAccepted = ({ request, reply }, type) => request.type === type && reply?.type === 'ok';
/** @type {(record: Json, entry: Json) => string | undefined} */
const actorOf = (record, entry) => record.seats[entry.seat]?.player?.id;
/** @param {Json} action */
const spelled = (action) => JSON.stringify(action, Object.keys(action).sort());

/**
 * @param {Holdings} holdings
 * @returns {Json[]}
 */
const finishedIn = ({ records }) => Object.values(records).filter((record) => record !== null);

/**
 * Every acknowledged match is stored, and every acknowledged action stands at its seq.
 * @param {Exchange[]} exchanges
 * @param {Holdings} holdings
 * @returns {Generator<Finding>}
 */
function* checkAcknowledged(exchanges, { records }) {
  const made = new Set(exchanges.filter((e) => isAccepted(e, 'create')).map((e) => e.reply?.match));
  for (const match of made) {
    if (!(match in records)) yield ['lost', `Match ${match} was made, but is not stored.`];
  }
  for (const match in records) {
    if (!made.has(match))
      yield ['invented', `Match ${match} is stored, but nobody was told of it.`];
  }
  const acts = exchanges.filter((exchange) => isAccepted(exchange, 'act'));
  if (acts.length === 0) yield ['idle', 'No move was acknowledged, so nothing has been shown.'];
  for (const { player, request, reply } of acts) {
    const record = records[request.match];
    const entry = record?.log[reply?.seq - 1];
    if (!record || (same(entry?.action, request.action) && actorOf(record, entry) === player)) {
      continue;
    }
    const found = entry ? `${spelled(entry.action)} by ${actorOf(record, entry)}` : 'nothing';
    const act = `${spelled(request.action)} by ${player} was acknowledged as seq ${reply?.seq}`;
    yield ['lost', `Match ${request.match}: ${act}, where the log has ${found}.`];
  }
}

/**
 * Each stored action has a request of its own. Those with one key are one request.
 * @param {Exchange[]} exchanges
 * @param {Holdings} holdings
 * @returns {Generator<Finding>}
 */
function* checkStored(exchanges, holdings) {
  /** @type {Map<string, {keys: Set<string>, stored: number}>} */
  const wishes = new Map();
  for (const { player, request } of exchanges.filter(({ request }) => request.type === 'act')) {
    const name = `Match ${request.match}: ${spelled(request.action)} by ${player}`;
    const wish = wishes.get(name) ?? { keys: new Set(), stored: 0 };
    wish.keys.add(request.key);
    wishes.set(name, wish);
  }
  for (const record of finishedIn(holdings)) {
    for (const entry of record.log) {
      if (UNSENT_ACTIONS.includes(entry.action.type)) continue;
      const name = `Match ${record.match}: ${spelled(entry.action)} by ${actorOf(record, entry)}`;
      const wish = wishes.get(name);
      if (!wish) yield ['invented', `${name} is at seq ${entry.seq}, but was never sent.`];
      else if (++wish.stored > wish.keys.size) {
        yield ['doubled', `${name} is stored again at seq ${entry.seq}.`];
      }
    }
  }
}

/**
 * How a state differs from the record's own account of that seq, if it does.
 * @param {import('./history.mjs').Sight} sight
 * @param {Json} record
 */
function departure({ seq, state }, record) {
  if (seq > record.log.length) return `the log ends at ${record.log.length}`;
  if (seq === record.log.length) {
    const part = ['position', 'result', 'seats'].find((name) => !same(state[name], record[name]));
    return part && `the record has another ${part}`;
  }
  if (state.result) return 'the match had not ended by then';
  if (record.game !== 'gomoku') return;
  const stones = record.log.slice(0, seq).flatMap((/** @type {Json} */ e) => e.action.at ?? []);
  if (!same(state.position.moves, stones)) return 'the log has other moves';
}

/**
 * A match has one state at each seq, for every client and in the store.
 * @param {Event[]} events
 * @param {Holdings} holdings
 * @returns {Generator<Finding>}
 */
function* checkShown(events, { records }) {
  /** @type {Map<string, {client: Event['client'], text: string}>} */
  const firsts = new Map();
  for (const sight of sightsIn(events)) {
    const { client, match, seq, state, flaw } = sight;
    if (flaw) yield ['forked', `Match ${match}: for client ${client}, ${flaw}.`];
    const shown = `Match ${match}: client ${client} was shown seq ${seq}`;
    const first = firsts.get(`${match} ${seq}`);
    if (first) {
      const [change] = jsonPatch.compare(JSON.parse(first.text), state);
      if (change) yield ['forked', `${shown} with another ${change.path} than ${first.client}.`];
      continue;
    }
    firsts.set(`${match} ${seq}`, { client, text: JSON.stringify(state) });
    const record = records[match];
    const difference = record && departure(sight, record);
    if (difference) yield ['forked', `${shown}, but ${difference}.`];
  }
}

/**
 * @param {Holdings} holdings
 * @returns {Generator<Finding>}
 */
function* checkEndings({ records }) {
  for (const [match, record] of Object.entries(records)) {
    if (!record) yield ['ended', `Match ${match} is unfinished.`];
    else if (!ENDINGS_BY_PLAY.includes(record.result.reason) && !isResignedEarly(record)) {
      yield ['ended', `Match ${match} ended as ${record.result.reason}.`];
    }
  }
}

/**
 * Each rated match is rated once, and an account's changes lead from the first rating to its
 * present one: a result that was applied twice, or to a rating that was out of date, breaks that.
 * @param {Holdings} holdings
 * @returns {Generator<Finding>}
 */
function* checkRatings(holdings) {
  /** @type {Map<string, {score: number[], from: number[], to: number[]}>} */
  const careers = new Map();
  for (const record of finishedIn(holdings)) {
    const { match, rated, log, seats, result, options } = record;
    const events = log.flatMap((/** @type {Json} */ entry) => entry.events);
    const ratings = events.filter((/** @type {Json} */ event) => event.type === 'rated');
    if (ratings.length !== (rated && !isResignedEarly(record) ? 1 : 0)) {
      yield ['misrated', `Match ${match} was rated ${ratings.length} times.`];
    }
    for (const [seat, { value, change }] of ratings[0]?.ratings.entries() ?? []) {
      const name = `${seats[seat].player.id} ${options.rule}`;
      const career = careers.get(name) ?? { score: [0, 0, 0], from: [], to: [FIRST_RATING] };
      career.score[[seat, 1 - seat, null].indexOf(result.winner)]++;
      career.from.push(value - change);
      career.to.push(value);
      careers.set(name, career);
    }
  }
  for (const [name, { score, from, to }] of careers) {
    const [player, pool] = name.split(' ');
    const { wins, losses, draws, value } = holdings.profiles[player]?.ratings[pool] ?? {};
    if (!same([wins, losses, draws], score)) {
      const held = `${[wins, losses, draws]} wins, losses and draws`;
      yield ['misrated', `Player ${player} has ${held}, but played for ${score}.`];
    }
    // In any order: two matches may end in the same millisecond.
    if (!same([...from, value].sort(), to.sort())) {
      yield ['misrated', `Player ${player} is rated ${value}, which their changes do not lead to.`];
    }
  }
}

/**
 * @param {Event[]} events Of every client that has used the store.
 * @param {Holdings} holdings
 * @returns {Finding[]} Empty if all is well.
 */
export function check(events, holdings) {
  const exchanges = exchangesIn(events);
  return [
    ...checkAcknowledged(exchanges, holdings),
    ...checkStored(exchanges, holdings),
    ...checkShown(events, holdings),
    ...checkEndings(holdings),
    ...checkRatings(holdings),
  ];
}
