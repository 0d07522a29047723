// @ts-check
// What Linux tells of a process.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const TICKS_A_SECOND = Number(execFileSync('getconf', ['CLK_TCK']));

/** @param {string} path */
const read = (path) => readFileSync(`/proc/${path}`, 'utf8');

/**
 * User and system time of all threads, and then those of the children that have ended.
 * @param {number} pid
 */
function timesOf(pid) {
  const fields = read(`${pid}/stat`)
    .replace(/^.*\) /, '')
    .split(' ');
  return fields.slice(11, 15).map((ticks) => Number(ticks) / TICKS_A_SECOND);
}

/** @param {number} pid */
export function cpuSeconds(pid) {
  const [user, system] = timesOf(pid);
  return user + system;
}

/**
 * Of a process and its children, which may come and go.
 * @param {number[]} pids The parent last, so that it has taken in any child that is gone.
 */
export function familyCpuSeconds(pids) {
  const times = pids.flatMap((pid) => {
    try {
      return timesOf(pid);
    } catch {
      return [];
    }
  });
  return times.reduce((sum, time) => sum + time, 0);
}

/**
 * By read(2), from sockets too.
 * @param {number} pid
 */
export const bytesRead = (pid) => Number(/rchar: (\d+)/.exec(read(`${pid}/io`))?.[1]);

/**
 * @param {number} pid
 * @param {'VmRSS' | 'VmHWM'} field Now, or at its highest.
 */
export function residentBytes(pid, field = 'VmRSS') {
  return 1024 * Number(new RegExp(`${field}:\\s+(\\d+)`).exec(read(`${pid}/status`))?.[1]);
}

/**
 * Runs `work`, and tells what it cost the server and this process, the driver.
 * @template T
 * @param {number} pid The server's.
 * @param {() => Promise<T>} work
 */
export async function metered(pid, work) {
  const sample = () => [performance.now() / 1000, cpuSeconds(pid), cpuSeconds(process.pid)];
  const before = sample();
  const result = await work();
  const [seconds, cpu, driverCpu] = sample().map((value, i) => value - before[i]);
  return { result, seconds, cpu, serverCores: cpu / seconds, driverCores: driverCpu / seconds };
}

/**
 * Throws unless this process may open that many connections to one address.
 * @param {number} connections
 */
export function requireRoomFor(connections) {
  const needed = connections + 500;
  // Node.js has raised the soft limit to the hard one, and the server does too.
  const files = Number(/open files\s+(\d+)/.exec(read('self/limits'))?.[1] ?? Infinity);
  if (files < needed) {
    throw new Error(`It needs ${needed} open files, and ulimit -Hn allows ${files}.`);
  }
  const [low, high] = read('sys/net/ipv4/ip_local_port_range').split(/\s+/).map(Number);
  if (high - low < needed) {
    throw new Error(`It needs ${needed} ports; net.ipv4.ip_local_port_range has ${high - low}.`);
  }
}
