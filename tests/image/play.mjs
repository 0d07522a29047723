// play.mjs begin|finish HOST:PORT FILE: one half of a match. FILE carries the seats between them.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { Client } from '../e2e/support/client.mjs';
import { Table } from '../e2e/support/table.mjs';

const FIRST_HALF = 'h8 h9 i8 i9 j8';
const [half, authority, file] = process.argv.slice(2);

const server = {
  connect: () => Client.connect(`ws://${authority}/ws`),
  async player(hello) {
    const client = await this.connect();
    client.me = await client.ok('hello', hello);
    return client;
  },
};

async function begin() {
  assert.match(await (await fetch(`http://${authority}/`)).text(), /^<!doctype html>/i);
  const table = await Table.open(server);
  await table.play(FIRST_HALF);
  const seats = table.seats.map(({ me }) => ({ me }));
  writeFileSync(file, JSON.stringify({ match: table.match, seats }));
  console.log(table.match);
  return table;
}

async function finish() {
  const { match, seats } = JSON.parse(readFileSync(file, 'utf8'));
  const table = new Table(match, seats);
  await table.reconnect(server);
  assert.deepEqual(table.state.position.moves, FIRST_HALF.split(' '));
  assert.deepEqual((await table.play('j9 k8 k9 l8')).result, { winner: 0, reason: 'five' });
  console.log(await (await fetch(`http://${authority}/matches/${match}.json`)).text());
  return table;
}

const table = await { begin, finish }[half]();
await Promise.all(table.seats.map((client) => client.close()));
