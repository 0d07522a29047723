// What goes into a frozen store, and what is then asked of it.
import { swap as swapUnaided } from '../e2e/support/browser.mjs';
import { admin, PASSWORD, play } from './wire_steps.mjs';

const DAY_MS = 86_400_000;
const LIVE_STONES = 'c5 a1 d5 a2 e6 a3 e7 b4';

async function addPlayers(tape) {
  const players = {};
  for (const [index, who] of ['a', 'b', 'guest', 'banned', 'deleted'].entries()) {
    const name = who === 'guest' ? '玩家3' : `player${index + 1}`;
    const { token, player } = await tape.ask(who, 'hello', { name });
    players[who] = { token, id: player.id };
    if (who !== 'guest') await tape.ask(who, 'register', { name, password: PASSWORD });
  }
  await tape.ask('bot', 'hello', { name: 'engine1', bot: true });
  await tape.ask('bot', 'register', { name: 'engine1', password: PASSWORD });
  await tape.ask('bot', 'set_preferences', { games: ['match3'] });
  return players;
}

async function pair(tape, request, rival = 'b') {
  const { match } = await tape.ask('a', 'create', { seat: 0, ...request });
  await tape.ask(rival, 'join', { match, passcode: request.passcode });
  return match;
}

async function playOut(tape, who, match) {
  while (tape.clients[who].state[match].status === 'playing') await tape.swap(who, match);
  return match;
}

async function addFinished(tape) {
  const { a } = tape.clients;
  // Without hints, so that its score is ranked.
  const solo = async (options) => {
    const { match } = await tape.ask('a', 'create', { game: 'match3', options, nonce: 'n1' });
    while (a.state[match].status === 'playing') await swapUnaided(a, match);
    return match;
  };
  const clock = { initial_ms: 60_000, increment_ms: 1000 };
  const options = { size: 9, rule: 'renju', clock };
  const gomoku = await pair(tape, { game: 'gomoku', options, rated: true, public: true });
  await play(tape, gomoku, 'e5 a1 e6 a2');
  await tape.ask('a', 'advance_clock', { ms: 5000 });
  await tape.ask('guest', 'watch', { topic: gomoku });
  await tape.ask('guest', 'chat', { match: gomoku, text: "好棋! It's \\ over" });
  await play(tape, gomoku, 'e7 a3 e8 b1 e9');
  const match3 = await solo({ level: 'frozen' });
  const best = await solo({ level: 9001 });
  const { match: daily } = await tape.ask('a', 'create', {
    game: 'match3',
    options: { mode: 'daily' },
  });
  await swapUnaided(a, daily);
  await tape.act('a', daily, { type: 'resign' });
  const orphan = await pair(tape, { game: 'gomoku', options: { size: 9 } }, 'deleted');
  await tape.act('a', orphan, 'e5');
  await tape.act('deleted', orphan, 'e6');
  await tape.ask('deleted', 'delete_account', { password: PASSWORD });
  await tape.ask('a', 'advance_clock', { ms: DAY_MS });
  return { gomoku, match3, best, daily, orphan };
}

/** Resolves to the ids, and to requests that were sent with keys. */
async function addUnfinished(tape) {
  const options = { size: 9, opening: 'swap', clock: { initial_ms: 60_000 } };
  const create = { game: 'gomoku', options, seat: 0, key: 'k1' };
  const gomoku = await pair(tape, create);
  for (const at of ['e5', 'e6', 'f5']) await tape.act('a', gomoku, at);
  await tape.act('b', gomoku, { type: 'choose', color: 'white' });
  await tape.act('b', gomoku, 'a1');
  const { seq } = await tape.act('b', gomoku, { type: 'offer', kind: 'takeback' });
  await tape.act('a', gomoku, { type: 'accept', offer: seq });
  const move = { match: gomoku, action: { type: 'place', at: 'a2' }, key: 'k2' };
  await tape.ask('b', 'act', move);
  const { seq: offer } = await tape.act('b', gomoku, { type: 'offer', kind: 'draw' });
  const chat = { match: gomoku, text: 'A draw?', key: 'k3' };
  await tape.ask('b', 'chat', chat);

  const small = { mode: 'duel', width: 5, height: 5, moves: 2 };
  const duel = await pair(tape, { game: 'match3', options: small });
  const swap = await tape.swap('a', duel, { key: 'k4' });
  const id = async (request) => (await tape.ask('a', 'create', request)).match;
  const level = await id({ game: 'match3', options: { level: 'frozen' } });
  const nine = { game: 'gomoku', options: { size: 9 }, seat: 0 };
  await play(tape, await pair(tape, { ...nine, rated: true }), LIVE_STONES);
  const locked = await id({ ...nine, passcode: 'sesame' });
  const bot = await id({ ...nine, opponent: { bot: 1 } });
  const post = { ...nine, options: { size: 9, clock: { days: 1 } }, key: 'k5' };
  const { seek } = await tape.ask('a', 'seek', post);
  const keyed = [
    ['a', 'create', create],
    ['b', 'act', move],
    ['b', 'chat', chat],
    ['a', 'act', swap],
    ['a', 'seek', post],
  ];
  return { gomoku, offer, duel, level, locked, bot, seek, keyed };
}

/** A round robin that is under way, and a saved study. */
async function addRooms(tape) {
  const terms = { name: 'League', system: 'round_robin', cycles: 2, game: 'gomoku' };
  const options = { clock: { days: 30 } };
  const { tournament } = await tape.ask('a', 'create_tournament', { ...terms, options });
  for (const who of 'ab') await tape.ask(who, 'enter', { tournament });
  await tape.ask('a', 'direct', { tournament, command: 'start' });
  const [match] = Object.keys(tape.clients.a.state[tournament].games);
  await tape.ask('a', 'direct', { tournament, command: 'set_result', match, winner: 0 });
  await tape.ask('a', 'direct', { tournament, command: 'announce', text: 'Ruled' });

  const text = '(;GM[4]SZ[15];B[hh]C[Centre](;W[ih]TR[hh])(;W[ig]))';
  const { study } = await tape.ask('a', 'create_study', { text });
  await tape.ask('a', 'edit', { study, command: 'set_up', node: 2, at: 'a1', color: 'black' });
  await tape.ask('a', 'edit', { study, command: 'save', name: 'Openings' });
  return [tournament, study];
}

/** Resolves to what `questionStore` needs to know. */
export async function fillStore(tape) {
  const players = await addPlayers(tape);
  const finished = await addFinished(tape);
  const open = await addUnfinished(tape);
  const rooms = await addRooms(tape);
  await tape.ask('b', 'mute', { player: players.banned.id });
  await admin(tape, 'ban', { player: players.banned.id });
  await admin(tape, 'mute', { player: players.guest.id, key: 'k6' });
  return { players, finished, open, rooms };
}

async function playOn(tape, open) {
  for (const [who, type, request] of open.keyed) await tape.ask(who, type, request);
  await tape.act('a', open.gomoku, { type: 'decline', offer: open.offer });
  await play(tape, open.gomoku, 'g5 a3 h5 a4 i5');
  await tape.swap('a', open.duel);
  await playOut(tape, 'b', open.duel);
  await playOut(tape, 'a', open.level);
  await tape.act('a', open.bot, { type: 'resign' });
  const options = { size: 9, setup: LIVE_STONES.split(' ') };
  await tape.ask('a', 'create', { game: 'gomoku', options, opponent: { bot: 1 } }, 'forbidden');
  await tape.ask('guest', 'join', { match: open.locked, passcode: 'wrong' }, 'unauthorized');
  await tape.ask('guest', 'join', { match: open.locked, passcode: 'sesame' });
  await tape.ask('guest', 'chat', { match: open.locked, text: 'Hello' }, 'forbidden');
  const { match } = await tape.ask('b', 'accept_seek', { seek: open.seek });
  await tape.act('b', match, { type: 'resign' });
}

export async function questionStore(tape, { players, finished, open, rooms }) {
  for (const who of ['a', 'b', 'guest'])
    await tape.ask(who, 'hello', { token: players[who].token });
  await tape.ask('other', 'hello', { token: players.banned.token }, 'forbidden');
  await tape.ask('other', 'hello', { token: players.deleted.token }, 'unauthorized');
  await tape.ask('other', 'hello', { name: 'player5' }, 'forbidden');
  await admin(tape, 'unmute', { player: players.guest.id, key: 'k6' }, 'bad_request');
  await tape.ask('other', 'login', { name: 'player2', password: 'a wrong one' }, 'unauthorized');
  await tape.ask('other', 'login', { name: 'PLAYER2', password: PASSWORD });
  for (const type of ['profile', 'history', 'levels']) await tape.ask('a', type);
  await tape.ask('a', 'leaderboard', { board: 'rating', pool: 'renju' });
  await tape.ask('a', 'leaderboard', { board: 'level', level: 9001 });
  await tape.ask('a', 'leaderboard', { board: 'daily', day: '2126-01-01' });
  await tape.ask('a', 'seek', { game: 'gomoku', to: 'engine1' }, 'forbidden');
  await admin(tape, 'matches', { finished: true });
  for (const topic of [...Object.values(finished), ...rooms])
    await tape.ask('a', 'watch', { topic });
  for (const name of ['gomoku', 'duel', 'level', 'bot']) {
    await tape.ask('a', 'join', { match: open[name] });
  }
  for (const name of ['gomoku', 'duel']) await tape.ask('b', 'join', { match: open[name] });
  await playOn(tape, open);
}
