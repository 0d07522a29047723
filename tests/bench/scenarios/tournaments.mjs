// @ts-check
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fillTournament } from '../harness/entrant.mjs';
import { text } from '../harness/figures.mjs';
import { GomokuTable } from '../harness/gomoku.mjs';
import { paced } from '../harness/pace.mjs';
import { many } from '../harness/player.mjs';
import { requireRoomFor } from '../harness/proc.mjs';
import { BenchServer } from '../harness/server.mjs';

/**
 * @typedef {import('../harness/figures.mjs').Row} Row
 * @typedef {Awaited<ReturnType<typeof fillTournament>>} Tournament
 */

const ROUNDS = 4;

/**
 * Times the start of a round, and then has one player of each game resign.
 * @param {Tournament} tournament
 * @param {number} round
 */
async function playRound({ organiser, entrants, direct }, round) {
  let toldMs = 0;
  const sent = performance.now();
  const joining = entrants.map(async (entrant) => {
    /** @type {string} */
    const match = await new Promise((resolve) => {
      entrant.paired = resolve;
    });
    toldMs = performance.now() - sent;
    return { entrant, match, seat: (await entrant.ask('join', { match })).seat };
  });
  await direct(round === 1 ? 'start' : 'next_round');
  const seated = await Promise.all(joining);
  const joinedMs = performance.now() - sent;

  await many(seated.length, async (i) => {
    const { entrant, match, seat } = seated[i];
    if (seat === match.charCodeAt(0) % 2)
      await entrant.ask('act', { match, action: { type: 'resign' } });
  });
  while (organiser.state.round < round || organiser.state.in_play > 0)
    await organiser.reach(organiser.seq + 1);
  return { toldMs, joinedMs };
}

/**
 * @param {number} players An even number, so that nobody has a bye.
 * @returns {Promise<Row[]>}
 */
async function swiss(players) {
  const server = await BenchServer.launch();
  const terms = { system: 'swiss', rounds: ROUNDS };
  const tournament = await fillTournament(server.socketUrl, terms, players);
  const rounds = [];
  for (let round = 1; round <= ROUNDS; round++) rounds.push(await playRound(tournament, round));
  for (const client of [tournament.organiser, ...tournament.entrants]) client.close();
  await server.stop();
  const [first, ...later] = rounds;
  const [slowest] = later.sort((a, b) => b.joinedMs - a.joinedMs);
  return Object.entries({ 'the first round': first, 'the slowest later round': slowest }).map(
    ([round, { toldMs, joinedMs }]) => ({
      what: text`A Swiss of ${players}: all have joined their games of ${round} after`,
      figure: joinedMs,
      unit: 'ms',
      target: { is: 'under', bound: 2000 },
      note: text`the last had theirs in 'me' after ${toldMs} ms`,
    }),
  );
}

/**
 * @param {number} count
 * @param {import('../harness/figures.mjs').Scale} scale
 */
async function arena(count, scale) {
  const server = await BenchServer.launch();
  const tables = await many(scale.count(50), () => GomokuTable.open(server.socketUrl));
  const seconds = scale.seconds(30);
  const crowd = fork(new URL('../harness/arena.mjs', import.meta.url));
  crowd.on('exit', () => {
    throw new Error("The arena's players failed.");
  });
  /** @param {object} message */
  const ask = async (message) => {
    crowd.send(message);
    return (await once(crowd, 'message'))[0];
  };
  // 2 s a move at full size, and as many games in a run that is scaled down.
  await ask({ url: server.socketUrl, count, thinkMs: (2000 * seconds) / 30 });
  const pace = { periodMs: 250, boundMs: 50 };
  await paced(server.pid, tables, { ...pace, seconds: seconds / 2 });
  const before = await ask({});
  const { row } = await paced(server.pid, tables, { ...pace, seconds });
  const after = await ask({});
  crowd.removeAllListeners('exit').kill();
  await once(crowd, 'exit');
  for (const table of tables) table.close();
  await server.stop();
  /** @param {string} total */
  const rate = (total) => (after[total] - before[total]) / (after.seconds - before.seconds);
  return { count, row, bytes: rate('bytes') / count, games: rate('games') };
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function tournaments(scale) {
  requireRoomFor(scale.count(2100));
  const rounds = await swiss(2 * scale.count(500));
  const small = await arena(scale.count(500), scale);
  const large = await arena(scale.count(2000), scale);
  return [
    ...rounds,
    ...[small, large].flatMap(({ count, row, bytes, games }) => [
      { what: text`Beside an arena of ${count}, other matches: p99`, ...row },
      {
        what: 'What one viewer is sent of that arena',
        figure: bytes,
        unit: 'B/s',
        note: text`${games} games end a second`,
      },
    ]),
    {
      what: "A viewer's bytes in the larger arena, to those in the smaller",
      figure: large.bytes / small.bytes,
      unit: '×',
      target: { is: 'at most', bound: 1 },
    },
  ];
}
