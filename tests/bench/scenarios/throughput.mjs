// @ts-check
import { randomUUID } from 'node:crypto';
import { interleaved, median, text } from '../harness/figures.mjs';
import { CLOCKED, GomokuTable } from '../harness/gomoku.mjs';
import { Match3Table } from '../harness/match3.mjs';
import { flatOutFor } from '../harness/pace.mjs';
import { many, Player } from '../harness/player.mjs';
import { BenchServer } from '../harness/server.mjs';

/** @param {number} count */
export async function gomoku(count) {
  const { pid, socketUrl } = await BenchServer.launch({ flags: ['--threads', '1'] });
  return { pid, tables: await many(count, () => GomokuTable.open(socketUrl)) };
}

/** As the page plays: with a clock, and watching one's own topic. @param {number} count */
export async function watched(count) {
  const { pid, socketUrl } = await BenchServer.launch({ flags: ['--threads', '1'] });
  const tables = await many(count, () => GomokuTable.open(socketUrl, CLOCKED));
  const players = tables.flatMap((table) => table.players);
  await many(players.length, (i) => players[i].ask('watch', { topic: 'me' }));
  return { pid, tables };
}

/** Five tables share a pair of accounts, as each takes a password hash to make. @param {number} count */
export async function ratedRenju(count) {
  const server = await BenchServer.launch({ flags: ['--threads', '2', '--review-cpu', '0'] });
  const { pid, socketUrl } = server;
  const register = async () => {
    const player = await Player.connect(socketUrl);
    const name = `p${randomUUID().slice(0, 8)}`;
    const { token = player.token } = await player.ask('register', { name, password: player.token });
    player.close();
    return token;
  };
  const pairs = await many(
    Math.ceil(count / 5),
    async () => [await register(), await register()],
    2,
  );
  const options = { rule: 'renju', ...CLOCKED };
  const open = (/** @type {number} */ i) =>
    GomokuTable.open(socketUrl, options, pairs[i % pairs.length]);
  return { server, pid, tables: await many(count, open) };
}

/** @param {number} count */
export async function match3(count) {
  const { pid, socketUrl } = await BenchServer.launch({ flags: ['--threads', '1'] });
  return { pid, tables: await many(count, () => Match3Table.open(socketUrl)) };
}

/** @type {import('../harness/figures.mjs').Scenario} */
export default async function throughput(scale) {
  const count = scale.count(200);
  const servers = [
    await gomoku(count),
    await ratedRenju(count),
    await match3(count),
    await watched(count),
  ];
  const runs = await interleaved(3, servers, ({ pid, tables }) =>
    flatOutFor(pid, tables, scale.seconds(5)),
  );
  const [plain, rated, swap, ofThePage] = runs.map((own) =>
    median(own.map(({ cpu, moves }) => (1e6 * cpu) / moves)),
  );
  return [
    {
      what: `CPU time of a gomoku move, ${count} matches`,
      figure: plain,
      unit: 'µs',
      note: runs[0][0].note,
    },
    {
      what: 'A rated renju move with a clock, on two network threads, to that',
      figure: rated / plain,
      unit: '×',
      target: { is: 'at most', bound: 1.25 },
      note: text`${rated} µs`,
    },
    {
      what: 'A match-3 swap, to that',
      figure: swap / plain,
      unit: '×',
      target: { is: 'at most', bound: 1.5 },
      note: text`${swap} µs; ${runs[2][0].bytesPerMove} bytes to the player`,
    },
    {
      what: 'A move with a clock, whose players watch their own topics, to that',
      figure: ofThePage / plain,
      unit: '×',
      note: text`${ofThePage} µs; ${runs[3][0].bytesPerMove} bytes to a client`,
    },
  ];
}
