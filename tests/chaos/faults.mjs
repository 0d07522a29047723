// @ts-check
// What is done to a cluster. Each fault is mended before it returns.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../e2e/support/server.mjs';
import { openTournament, playTournament } from './tournament.mjs';

/**
 * @typedef {import('../e2e/support/server.mjs').Server} Server
 *
 * @typedef {object} Scene
 * @property {Record<string, any>} cluster A Cluster of tests/e2e/support.
 * @property {Server} victim Another node for each fault.
 * @property {number} outageMs How long a service stays away.
 * @property {() => Promise<unknown>} playOn Resolves once more games have been played.
 * @property {import('./tournament.mjs').Played[]} tournaments Gets those that a fault plays.
 *
 * @typedef {object} Fault
 * @property {string} about
 * @property {(scene: Scene) => Promise<number | void>} inflict A takeover tells how many matches
 *   the other nodes adopted.
 */

/**
 * Takes the victim away in mid-game, and brings it back only once the others play on without it.
 * @param {Scene} scene
 * @param {() => unknown} remove
 * @param {() => unknown} restore
 */
async function takeOver({ cluster, victim, playOn }, remove, restore) {
  /** @type {Server[]} */
  const others = cluster.nodes.filter((/** @type {Server} */ node) => node !== victim);
  const adopted = async () => {
    const all = await Promise.all(others.map((node) => node.metrics()));
    return all.reduce((sum, metrics) => sum + metrics.inarow_cluster_adopted_matches_total, 0);
  };
  await eventually(async () => (await victim.metrics()).inarow_running_clocks > 0);
  const before = await adopted();
  await remove();
  await cluster.settled(others);
  await playOn();
  const after = await adopted();
  await restore();
  return after - before;
}

/**
 * The victim dies as the second round's first result comes in, with its other games just ending.
 * @param {Scene} scene
 */
async function killOwner(scene) {
  const { cluster, victim, tournaments } = scene;
  const others = cluster.nodes.filter((/** @type {Server} */ node) => node !== victim);
  const event = await openTournament(victim, others);
  /** @type {ReturnType<typeof playTournament> | undefined} */
  let playing;
  const kill = async () => {
    playing = playTournament(event);
    playing.catch(() => {}); // It is awaited below.
    await event.until(() => event.state.round > 1 && event.open.length < 3);
    await victim.kill();
  };
  const adopted = await takeOver(scene, kill, () => victim.start());
  if (playing) tournaments.push(await playing);
  await cluster.postgres.sql(
    `DO $$ BEGIN ASSERT (SELECT epoch > 0 FROM inarow.matches WHERE id = '${event.id}'),
       'The tournament never changed its owner.'; END $$`,
  );
  return adopted;
}

/**
 * @param {'nats' | 'postgres'} service
 * @param {string} how As its `stop` takes it.
 * @returns {Fault['inflict']}
 */
const restarting =
  (service, how) =>
  async ({ cluster, outageMs }) => {
    await cluster[service].stop(how);
    await sleep(outageMs);
    await cluster[service].start();
  };

/**
 * @param {'nats' | 'postgres'} service
 * @returns {Fault['inflict']}
 */
const freezing =
  (service) =>
  ({ cluster, outageMs }) =>
    cluster[service].frozen(() => sleep(outageMs));

/** @type {Record<string, Fault>} */
export const FAULTS = {
  kill: {
    about: 'A node is killed, and started again after the takeover',
    inflict: (scene) =>
      takeOver(
        scene,
        () => scene.victim.kill(),
        () => scene.victim.start(),
      ),
  },
  tournament: { about: 'The node that owns a running tournament is killed', inflict: killOwner },
  pause: {
    about: 'A node is suspended past its lease, and resumed after the takeover',
    inflict: (scene) =>
      takeOver(
        scene,
        () => scene.victim.pause(),
        () => scene.victim.resume(),
      ),
  },
  nats: { about: 'NATS is killed, and started again', inflict: restarting('nats', 'SIGKILL') },
  postgres: {
    about: 'PostgreSQL is shut down, and started again',
    inflict: restarting('postgres', 'fast'),
  },
  'postgres-crash': {
    about: 'PostgreSQL crashes, and recovers',
    inflict: restarting('postgres', 'immediate'),
  },
  'nats-pause': { about: 'NATS is suspended, and resumed', inflict: freezing('nats') },
  'postgres-pause': {
    about: 'PostgreSQL is suspended, and resumed',
    inflict: freezing('postgres'),
  },
  rolling: {
    about: 'Each node in turn is drained, and started again',
    async inflict({ cluster }) {
      for (const node of cluster.nodes) {
        assert.equal(await node.stop(), 0, 'A node that was drained did not exit with 0.');
        await node.start();
        await cluster.settled();
      }
    },
  },
};
