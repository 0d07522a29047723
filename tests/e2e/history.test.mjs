// The checker of ./dev chaos: a true history passes, and each way of doctoring it is found.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { check } from '../chaos/check.mjs';
import { costsOf } from '../chaos/costs.mjs';
import { merged } from '../chaos/history.mjs';
import { ADMIN_TOKEN, readHoldings } from '../chaos/holdings.mjs';
import { strandedIn } from '../chaos/stranded.mjs';
import { Command } from './support/command.mjs';
import { readHistory } from './support/load.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';

async function playHonestly(t) {
  const server = await Server.start(t, { env: { INAROW_ADMIN_TOKEN: ADMIN_TOKEN } });
  const histories = {};
  for (const [game, flags] of [
    ['gomoku', '-n 4 -c 4 --moves 9 --accounts 3 --clock 600'],
    ['match3', '-n 1 --moves 3'],
  ]) {
    const file = join(server.folder, game);
    const words = `load --server ${server.url} --game ${game} --spectators 1 ${flags}`.split(' ');
    (await Command.run(t, [...words, '--history', file])).assertExit(0);
    histories[game] = readHistory(file);
  }
  return { server, events: merged(histories), holdings: await readHoldings([server]) };
}

/** A copy of a run, with handles on one match of a game. */
function copyOf(run, game = 'gomoku') {
  const { events, holdings } = structuredClone({ events: run.events, holdings: run.holdings });
  const record = Object.values(holdings.records).find((one) => one.game === game);
  const pushes = (type, seq) =>
    events.filter(
      ({ received: m }) => m?.type === type && m.topic === record.match && m.seq === seq,
    );
  return {
    events,
    holdings,
    record,
    patches: (seq) => pushes('patch', seq).map(({ received }) => received),
    snapshot: pushes('snapshot', record.log.length)[0],
    rated: record.log.at(-1).events.at(-1),
    rating: holdings.profiles[record.seats[0].player.id]?.ratings.freestyle,
  };
}

const stoneIn = (patch) => patch.ops.find(({ path }) => path === '/position/moves/-');

// In gomoku seq 3 is the first move, and 11 the last.
const DOCTORINGS = {
  'a match is gone': [
    ({ holdings, record }) => delete holdings.records[record.match],
    /lost: .* was made, but is not stored/,
  ],
  'the last move is gone': [
    ({ record }) => record.log.pop(),
    /lost: .* acknowledged as seq 11, where the log has nothing/,
    /forked: .* shown seq 11, but the log ends at 10/,
  ],
  'another move took its place': [
    ({ record }) => Object.assign(record.log[4].action, { at: 'o1' }),
    /lost: .* acknowledged as seq 5, where the log has .*o1/,
    /invented: .*o1.* is at seq 5, but was never sent/,
    /forked: .* shown seq 5, but the log has other moves/,
  ],
  'a move is the other player’s': [
    ({ record }) => Object.assign(record.log[4], { seat: 1 }),
    /lost: .* acknowledged as seq 5/,
    /invented: .* is at seq 5/,
  ],
  'a retried swap was made twice': [
    ({ events, record }) => {
      events.push(events.find(({ sent }) => sent?.match === record.match && sent.action));
      record.log.push({ ...record.log[1], seq: 5 });
    },
    /doubled: .*swap.* is stored again at seq 5/,
    /forked: .* shown seq 4, but the match had not ended by then/,
  ],
  'a retried create made two matches': [
    ({ holdings }) => Object.assign(holdings.records, { second: null }),
    /invented: Match second is stored, but nobody was told/,
    /ended: Match second is unfinished/,
  ],
  'two clients saw different moves': [
    ({ patches }) => Object.assign(stoneIn(patches(6).at(-1)), { value: 'o1' }),
    /forked: .* shown seq 6 with another \/position\/moves\/3 than/,
  ],
  'all saw a result that is not stored': [
    ({ record }) => Object.assign(record.result, { reason: 'resigned' }),
    /forked: .* shown seq 11, but the record has another result/,
  ],
  'a client missed a patch': [
    ({ patches }) => Object.assign(patches(6)[0], { type: 'notice' }),
    /forked: .* patch 7 came after seq 5/,
  ],
  'a patch does not fit': [
    ({ patches }) => patches(6)[0].ops.push({ op: 'remove', path: '/nothing' }),
    /forked: .* patch 6 does not fit/,
  ],
  'a client was taken back': [
    ({ snapshot }) => Object.assign(snapshot.received, { seq: 9 }),
    /forked: .* snapshot 9 came after seq 11/,
  ],
  'a flag fell': [
    ({ record }) => Object.assign(record.result, { reason: 'timeout' }),
    /ended: .* ended as timeout/,
  ],
  'a match was rated twice': [
    ({ record, rated }) => record.log.at(-1).events.push(rated),
    /misrated: Match .* was rated 2 times/,
  ],
  'a match was not rated': [
    ({ record }) => record.log.at(-1).events.pop(),
    /misrated: Match .* was rated 0 times/,
  ],
  'a win was counted twice': [({ rating }) => rating.wins++, /misrated: .* but played for/],
  'a change was applied twice': [
    ({ rating, rated }) => Object.assign(rating, { value: rating.value + rated.ratings[0].change }),
    /misrated: .* which their changes do not lead to/,
  ],
  'a change began from a rating that was out of date': [
    ({ rated }) => rated.ratings[0].change++,
    /misrated: .* which their changes do not lead to/,
  ],
  'nothing was played': [
    ({ events, holdings }) => {
      events.length = 0;
      holdings.records = {};
    },
    /^idle: /,
  ],
};

test('the checker', async (t) => {
  const run = await playHonestly(t);
  await t.test('finds nothing in a true history', () => {
    assert.equal(Object.keys(run.holdings.records).length, 5);
    assert.deepEqual(check(run.events, run.holdings), []);
  });
  for (const [name, [doctor, ...expected]] of Object.entries(DOCTORINGS)) {
    await t.test(`finds that ${name}`, () => {
      const copy = copyOf(run, name.includes('swap') ? 'match3' : 'gomoku');
      doctor(copy);
      const found = check(copy.events, copy.holdings).map((finding) => finding.join(': '));
      for (const pattern of expected) assert.match(found.join('\n'), pattern);
    });
  }
  await t.test('is given a match that is unfinished, too', async () => {
    const { match } = await (await run.server.player()).ok('create', { game: 'gomoku' });
    assert.equal((await readHoldings([run.server])).records[match], null);
  });
});

test('a wait, a refusal and a charge count against the fault in whose time they end', () => {
  const act = (at, client, reply, match = 'M') => [
    { at: at - 1, client, sent: { id: 1, type: 'act', match } },
    { at, client, received: { id: 1, ...reply } },
  ];
  const events = [
    { at: 0, client: 0, connected: 'first' },
    ...act(100, 0, { type: 'ok' }),
    ...act(900, 1, { type: 'ok' }),
    { at: 1100, client: 0, lost: 'first: End of file' },
    { at: 1200, client: 0, lost: 'second: Connection refused' },
    ...act(2000, 0, { type: 'error', code: 'unavailable' }),
    ...act(3000, 2, { type: 'ok' }, 'other'),
    ...act(6900, 0, { type: 'ok' }),
  ];
  const log = [{ at: 6890, events: [{ left_ms: 4750 }] }];
  const records = { M: { options: { clock: { move_ms: 5000 } }, log } };
  const periods = [
    { fault: 'none', from: 0, to: 1000 },
    { fault: 'kill', from: 1000, to: 8000 },
  ];
  assert.deepEqual(costsOf(periods, events, { records }), [
    { fault: 'none', seconds: 1, moves: 2, stillMs: 800, chargedMs: 0, refused: 0, lost: 0 },
    { fault: 'kill', seconds: 7, moves: 2, stillMs: 6000, chargedMs: 250, refused: 1, lost: 1 },
  ]);
});

test("a flag is the load's own doing only if its player could have moved, and did not try", () => {
  const seats = [{ player: { id: 'loser' } }, { player: { id: 'winner' } }];
  const record = { seats, log: Array(5), result: { reason: 'timeout', winner: 1 } };
  const act = (id, seen) => ({ id, type: 'act', match: 'm', seen });
  const found = (...between) => {
    const events = [
      ...seats.flatMap(({ player }, client) => [
        { client, sent: { id: 1, type: 'hello' } },
        { client, received: { id: 1, type: 'ok', player } },
      ]),
      { client: 1, sent: act(2, 3) },
      { client: 0, received: { type: 'patch', topic: 'm', seq: 4 } },
      ...between,
      { client: 0, received: { type: 'patch', topic: 'm', seq: 5 } },
    ];
    const timed = events.map((event, at) => ({ ...event, at }));
    return strandedIn(timed, { records: { m: record, unfinished: null } });
  };
  assert.deepEqual(found(), ['m']);
  assert.deepEqual(found({ client: 0, sent: act(2, 4) }), []);
  assert.deepEqual(found({ client: 1, received: { id: 2, type: 'ok', seq: 4 } }), []);
  assert.deepEqual(found({ client: 0, received: { type: 'snapshot', topic: 'm', seq: 4 } }), []);
});
