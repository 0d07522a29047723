import assert from 'node:assert/strict';
import { Cluster } from './support/cluster.mjs';
import { Event } from './support/event.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';

const scores = ({ players }) => Object.values(players).map(({ score }) => score);
const sum = (numbers) => numbers.reduce((a, b) => a + b);

test('a Swiss is played to its end, and exported', async (t) => {
  const server = await Server.start(t);
  const event = await Event.create(server, { rounds: 2, public: true, name: 'Club [night]' });
  await event.enter(server, '=1+1', 'say "hi", all', '五子棋', '-2', 'plain');
  const [first] = event.players;
  await first.look('me');
  await first.look('lobby');
  await first.until(() => first.state.lobby.tournaments[event.id]?.entrants === 5);

  await event.direct('start');
  await event.playRound();
  await event.direct('announce', { text: 'The last round' });
  await event.direct('next_round');
  await event.playRound();
  await event.until(({ status }) => status === 'finished');
  assert.equal(sum(scores(event.state)), 6);
  await first.until(() => first.state.me.tournaments[event.id].finished);
  await first.until(() => !first.state.lobby.tournaments[event.id]);
  const card = await first.ok('standings', { tournament: event.id, player: first.me.player.id });
  assert.deepEqual(card.players, event.state.players);

  const file = async (extension) => {
    const response = await fetch(`${server.url}/tournaments/${event.id}.${extension}`);
    assert.equal(response.status, 200);
    return response.text();
  };
  const rows = (await file('csv')).trimEnd().split('\r\n');
  assert.match(rows[0], /^rank,name,score,buchholz,sonneborn_berger,/);
  assert.deepEqual(
    rows
      .slice(1)
      .map((row) => row.match(/^\d,("(?:[^"]|"")*"),/)[1])
      .sort(),
    [`"'-2"`, `"'=1+1"`, '"plain"', '"say ""hi"", all"', '"五子棋"'],
  );
  const sgf = await file('sgf');
  assert.equal(sgf.split('EV[Club [night\\]]').length - 1, 4);
  assert.deepEqual(sgf.match(/RO\[\d\]/g), ['RO[1]', 'RO[1]', 'RO[2]', 'RO[2]']);
  const rif = await file('rif');
  assert.equal(rif.match(/<game .*round="[12]"/g).length, 4);
  assert.equal(rif.match(/<tournament /g).length, 1);

  const link = await fetch(`${server.url}/t/${event.id}`, { redirect: 'manual' });
  assert.equal(link.headers.get('location'), `../#${event.id}`);
  assert.equal((await fetch(`${server.url}/tournaments/t-none.csv`)).status, 404);
  assert.equal((await fetch(`${server.url}/matches/${event.id}.json`)).status, 404);
});

test('an event goes on when the node that owns it is killed', async (t) => {
  const cluster = await Cluster.start(t);
  const [owner, second, third] = cluster.nodes;
  const event = await Event.create(owner, { system: 'round_robin', public: true });
  event.organiser = await second.player({ token: event.organiser.me.token });
  await event.organiser.look(event.id);
  await event.enter(second, 'one', 'two');
  await event.enter(third, 'three', 'four');
  const [first] = event.players;
  await first.look('lobby');
  await first.until(() => first.state.lobby.tournaments[event.id]);
  await first.ok('chat', { topic: event.id, text: 'Good luck' });
  await event.direct('start');
  await event.win(event.open[0]);

  await owner.kill();
  await cluster.settled();
  await event.organiser.insist('watch', { topic: event.id });
  assert.equal(event.organiser.chat[event.id][0].text, 'Good luck');
  await event.players[3].insist('watch', { topic: event.open[0].match });
  await event.playRound();
  for (let round = 2; round <= 3; round++) {
    await event.direct('next_round');
    await event.playRound();
  }
  await event.until(({ reason }) => reason === 'completed');
  assert.equal(Object.keys(event.state.games).length, 6);
  assert.equal(sum(scores(event.state)), 6);
  await event.players[3].ok('standings', { tournament: event.id });
  await event.players[3].ok('leave', { tournament: event.id });
});
