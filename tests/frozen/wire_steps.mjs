// A conversation with an empty server that has every request and push.
import { ADMIN_TOKEN } from './set.mjs';

export const PASSWORD = 'a frozen password';

const NINE = { game: 'gomoku', options: { size: 9 }, seat: 0 };

export const admin = (tape, command, fields, refusal) =>
  tape.ask('operator', 'admin', { token: ADMIN_TOKEN, command, ...fields }, refusal);

/** a and b take turns, a first. */
export async function play(tape, match, points) {
  for (const [index, at] of points.split(' ').entries()) await tape.act('ab'[index % 2], match, at);
}

async function meet(tape) {
  await tape.ask('a', 'levels', {}, 'unauthorized');
  const { token } = await tape.ask('a', 'hello', { name: 'player0' });
  await tape.ask('a', 'rename', { name: 'player1' });
  await tape.ask('a', 'register', { name: 'player1', password: PASSWORD });
  await tape.ask('b', 'hello', { name: 'player2' });
  await tape.ask('b', 'register', { name: 'player2', password: PASSWORD });
  await tape.ask('c', 'hello', { name: 'player3', bot: true });
  await tape.ask('c', 'watch', { topic: 'lobby' });
  const { seek: withdrawn } = await tape.ask('a', 'seek', { game: 'gomoku', quick: true });
  await tape.ask('a', 'cancel_seek', { seek: withdrawn });
  await tape.ask('b', 'accept_seek', { seek: withdrawn }, 'not_found');
  const options = { size: 9, rule: 'renju', clock: { initial_ms: 60_000, increment_ms: 1000 } };
  const post = { ...NINE, options, key: 'k1' };
  await tape.ask('a', 'seek', { ...NINE, options, rated: true }, 'bad_request');
  const { seek } = await tape.ask('a', 'seek', post);
  await tape.note('c', 'snapshot', ({ state }) => seek in state.seeks && state.online === 3);
  const { match } = await tape.ask('b', 'accept_seek', { seek });
  await tape.ask('a', 'seek', post);
  await tape.ask('a', 'join', { match });
  await tape.note('c', 'snapshot', ({ state }) => match in state.games && state.seeking === 0);
  await tape.ask('c', 'unwatch', { topic: 'lobby' });
  await tape.note('b', 'presence', ({ seats }) => seats[0].connected);
  await tape.note('b', 'heartbeat', ({ topics }) => match in topics);
  await tape.act('b', match, { type: 'abort' });
  // Not from a seek, where a coin would decide the seats.
  const rated = await tape.ask('a', 'create', { ...NINE, options, rated: true, public: true });
  await tape.ask('b', 'join', { match: rated.match });
  return { token, match: rated.match };
}

async function playRated(tape, match) {
  const setup = 'c5 a1 d5 a2 e6 a3 e7 a4'.split(' ');
  const againstBot = { ...NINE, options: { size: 9, setup }, opponent: { bot: 2 } };
  const { match: copy } = await tape.ask('c', 'create', againstBot);
  await tape.ask('c', 'join', { match }, 'match_full');
  await tape.act('c', match, 'e5', {}, 'not_seated');
  await tape.act('b', match, 'e5', {}, 'not_your_turn');
  await tape.act('a', match, 'j1', {}, 'off_board');
  await tape.act('a', match, 'c5', { seen: 2, key: 'k2' });
  await tape.act('a', match, 'c5', { key: 'k2' });
  await tape.act('b', match, 'a1', { seen: 2 }, 'stale');
  await tape.act('b', match, 'c5', {}, 'occupied');
  await tape.act('b', match, 'a1');
  await tape.ask('a', 'advance_clock', { ms: 5000 });
  await play(tape, match, 'd5 a2 e6 a3 e7 a4');
  await tape.act('a', match, 'e5', {}, 'forbidden');
  await tape.act('a', match, { type: 'claim', as: 'win' }, {}, 'forbidden');
  await tape.ask('b', 'chat', { match, text: 'Good luck!', key: 'k3' });
  await tape.ask('c', 'create', againstBot, 'forbidden');
  await tape.act('a', match, 'i9');
  await tape.act('c', copy, 'i9');
  await tape.clients.c.until(() => tape.clients.c.state[copy].result);
  await tape.act('b', match, 'a5');
  await tape.act('a', match, 'e5', {}, 'not_playing');
  await tape.ask('a', 'analyze', { match });
  const { seq } = await tape.act('a', match, { type: 'offer', kind: 'rematch' });
  await tape.act('b', match, { type: 'accept', offer: seq });
  await tape.act('b', tape.clients.b.state[match].rematch, { type: 'abort' });
}

async function playOpenings(tape) {
  const alone = async (options) =>
    (await tape.ask('a', 'create', { ...NINE, options, opponent: 'self' })).match;
  const swap2 = await alone({ size: 9, opening: 'swap2', clock: { move_ms: 30_000 } });
  for (const action of ['e5', 'e6', 'f5', { type: 'defer' }, { type: 'resign' }]) {
    await tape.act('a', swap2, action);
  }
  const soosyrv = await alone({ size: 9, rule: 'renju', opening: 'soosyrv8', clock: { days: 1 } });
  const choose = { type: 'choose', color: 'white' };
  const fifth = ['propose', 'keep'].map((type) => ({ type, at: 'd4' }));
  const opening = ['e5', 'e6', 'f5', choose, 'f6', { type: 'declare', count: 1 }, choose, ...fifth];
  for (const action of [...opening, 'a1', { type: 'pass' }, { type: 'pass' }]) {
    await tape.act('a', soosyrv, action);
  }
  await tape.ask('a', 'create', { ...NINE, opponent: { bot: 2 } });
}

async function makeOffers(tape) {
  const options = { size: 9, setup: ['a1', 'a2'] };
  const create = { ...NINE, options, passcode: 'sesame', public: false, key: 'k4' };
  const { match } = await tape.ask('a', 'create', create);
  await tape.ask('b', 'join', { match, passcode: 'sesame' });
  await tape.ask('c', 'watch', { topic: match }, 'unauthorized');
  await tape.ask('c', 'watch', { topic: match, passcode: 'sesame' });
  await play(tape, match, 'e5 e6');
  const answers = [
    ['draw', 'a', 'withdraw'],
    ['draw', 'b', 'decline'],
    ['takeback', 'b', 'accept'],
  ];
  for (const [kind, who, type] of answers) {
    const { seq } = await tape.act('a', match, { type: 'offer', kind });
    await tape.act(who, match, { type, offer: seq });
  }
  return match;
}

async function playMatch3(tape) {
  await tape.ask('a', 'levels');
  await tape.ask('a', 'commitment');
  await tape.ask('a', 'create', { game: 'match3', options: { width: 99 } }, 'bad_request');
  const tiles = '1 2 3 4 1/2 3 4 1 2/3 4 1 2 3/4 1 2 3 4/1 2 1 1 *';
  const practice = { seed: 'frozen', colors: 4, specials: true, moves: 3, target: 100, tiles };
  const { match } = await tape.ask('a', 'create', { game: 'match3', options: practice });
  const swap = (from, to) => ({ type: 'swap', from, to });
  await tape.act('a', match, swap('a1', 'c1'), {}, 'not_adjacent');
  await tape.act('a', match, swap('a5', 'b5'), {}, 'no_match');
  await tape.act('a', match, swap('e1', 'd1'));
  const size = { width: 5, height: 5, moves: 1 };
  const options = { mode: 'duel', seed: 'frozen', ...size, time_limit_ms: 60_000 };
  const { match: duel } = await tape.ask('a', 'create', { game: 'match3', options, seat: 0 });
  await tape.ask('b', 'join', { match: duel });
  await tape.ask('c', 'watch', { topic: duel });
  await tape.swap('a', duel);
  await tape.ask('a', 'advance_clock', { ms: 60_000 });
}

async function relate(tape) {
  await tape.ask('d', 'hello', { name: 'player4' });
  const named = { name: 'player4', password: PASSWORD };
  await tape.ask('d', 'register', named);
  await tape.ask('d', 'search', { name: 'play' });
  await tape.ask('d', 'follow', { player: 'player1' });
  const { seek } = await tape.ask('d', 'seek', { ...NINE, to: 'player1' });
  await tape.ask('a', 'decline_seek', { seek });
  await tape.ask('d', 'block', { player: 'player2' });
  // Only its snapshot: a patch has ids inside its paths, where they get no alias.
  await tape.ask('d', 'watch', { topic: 'me' });
  await tape.ask('d', 'unwatch', { topic: 'me' });
  await tape.ask('d', 'dismiss', { seek });
  await tape.ask('d', 'set_preferences', { challenges: false });
  await tape.ask('a', 'seek', { ...NINE, to: 'player4' }, 'forbidden');
  const guest = await tape.ask('e', 'hello', { name: 'player5' });
  await tape.ask('d', 'merge_guest', { token: guest.token });
  const { recovery_code: code } = await tape.ask('d', 'new_recovery_code', { password: PASSWORD });
  await tape.ask('f', 'recover', { ...named, code });
}

async function serveAsBot(tape) {
  await tape.ask('bot', 'hello', { name: 'engine1', bot: true });
  await tape.ask('bot', 'register', { name: 'engine1', password: PASSWORD });
  await tape.ask('bot', 'set_preferences', { games: ['gomoku'] });
  await tape.ask('a', 'seek', { game: 'gomoku', rated: true, to: 'engine1' }, 'forbidden');
  const { seek } = await tape.ask('a', 'seek', { ...NINE, to: 'engine1' });
  await tape.ask('bot', 'watch', { topic: 'me' });
  await tape.ask('bot', 'unwatch', { topic: 'me' });
  await tape.ask('bot', 'decline_seek', { seek, reason: 'options' });
  await tape.ask('a', 'sync');
}

async function moderate(tape, match) {
  const player = 'player2';
  const order = (command, fields) => tape.ask('f', 'admin', { command, ...fields });
  await tape.ask('f', 'admin', { command: 'cases' }, 'forbidden');
  await admin(tape, 'promote', { player: 'player4' });
  const filed = await tape.ask('a', 'report', { player, reason: 'abuse', match, text: 'Rude' });
  await order('cases');
  await order('case', { case: filed.case });
  await order('players', { name: player });
  await order('warn', { player, message: 'Be kind' });
  await order('mute', { player, duration_ms: 60_000 });
  await order('resolve', { case: filed.case, reason: 'warned' });
  await order('audit', { player });
  await admin(tape, 'demote', { player: 'player4' });
  await admin(tape, 'rename', { player: 'player4', name: 'player6' });
  await admin(tape, 'reset_password', { player: 'player6' });
  await admin(tape, 'ban', { player: 'player6', duration_ms: 60_000, refund: true });
}

// With one entrant, as who is paired in which seat is left to chance.
async function organise(tape) {
  const terms = { name: 'Club night', system: 'swiss', rounds: 2, game: 'gomoku', passcode: 'p' };
  const { tournament } = await tape.ask('a', 'create_tournament', { ...terms, key: 'k6' });
  const direct = (command, fields, refusal) =>
    tape.ask('a', 'direct', { tournament, command, ...fields }, refusal);
  await tape.ask('b', 'enter', { tournament, passcode: 'p' });
  await tape.ask('b', 'standings', { tournament, from: 1 });
  await tape.ask('b', 'chat', { topic: tournament, text: 'Who else?' });
  await direct('start', {}, 'forbidden');
  await direct('announce', { text: 'We wait' });
  await tape.ask('b', 'leave', { tournament });
  await direct('end');
}

async function learn(tape) {
  const game = 'e8 d8 f8 a1 g8 a15 h10 o1 h9 o15';
  await tape.ask('a', 'upload', { offset: 0, data: Buffer.from(game).toString('base64') });
  const { study } = await tape.ask('a', 'create_study', { file: 'game.txt', key: 'k7' });
  await tape.ask('a', 'edit', { study, command: 'place', node: 10, at: 'h8' });
  await tape.ask('a', 'edit', { study, command: 'save', name: 'A four-three' });
  await tape.ask('b', 'edit', { study, command: 'go', node: 0 }, 'forbidden');
  await tape.ask('b', 'browse', { study, node: 3 });
  const won = await tape.ask('a', 'create_study', { text: 'a1 b1 a2 b2 a3 b3 a4 b4 a5' });
  await tape.ask('a', 'evaluate', { study: won.study, node: 9 });
  await tape.clients.a.pushed('evaluation');

  const options = { setup: game.split(' ') };
  const { match } = await tape.ask('a', 'create', { game: 'gomoku', options, opponent: 'self' });
  await tape.act('a', match, { type: 'resign' });
  const { puzzle } = await tape.ask('a', 'puzzle', { match, ply: 10 });
  await tape.ask('a', 'answer', { puzzle: puzzle.id, ply: 0, at: 'm3' });
}

async function manage(tape, token, match) {
  await tape.ask('b', 'profile', { name: 'player1' });
  const { next } = await tape.ask('a', 'history', { limit: 1 });
  await tape.ask('a', 'history', { before: next, limit: 1 });
  await tape.ask('a', 'leaderboard', { board: 'rating', pool: 'renju' });
  const { player } = await tape.ask('c', 'profile');
  await tape.ask('a', 'mute', { player: player.id, muted: true });
  await admin(tape, 'matches', { player: 'player2', limit: 1 });
  await admin(tape, 'inspect', { match });
  await admin(tape, 'end', { match, reason: 'a test', key: 'k5' });
  for (const command of ['mute', 'unmute', 'ban', 'unban']) {
    await admin(tape, command, { player: player.id });
  }
  await admin(tape, 'notice', { message: 'Back soon' });
  await tape.ask('tab', 'hello', { token });
  await tape.ask('phone', 'login', { name: 'player1', password: PASSWORD });
  await tape.ask('phone', 'set_password', { password: PASSWORD, new_password: 'another password' });
  await tape.ask('phone', 'logout', { everywhere: true });
  // Not a subscriber: whether they are still sent their match without their name is a race.
  await tape.ask('g', 'hello', { name: 'player7' });
  await tape.ask('g', 'register', { name: 'player7', password: PASSWORD });
  await tape.ask('g', 'delete_account', { password: PASSWORD });
}

export async function converse(tape) {
  const { token, match } = await meet(tape);
  await playRated(tape, match);
  await playOpenings(tape);
  await playMatch3(tape);
  const last = await makeOffers(tape);
  await relate(tape);
  await serveAsBot(tape);
  await organise(tape);
  await learn(tape);
  await moderate(tape, last);
  await manage(tape, token, last);
}
