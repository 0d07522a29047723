// Gives a program a client that is the player it asked for, or an error.
import { Client, TIMEOUT_MS, timeoutError } from './client.js';
import { Refusal } from './refusal.js';
import { exchange } from './transport.js';

/**
 * @import * as api from '../types/index.js'
 * @typedef {api.ConnectOptions & {WebSocket: any, timeoutMs: number, late: () => Error}} Options
 */

const LOGIN_RETRY_MS = 500;

/** @type {typeof api.connect} */
export async function connect(url, given = {}) {
  const timeoutMs = given.timeoutMs ?? TIMEOUT_MS;
  const options = {
    ...given,
    strict: given.strict ?? true,
    timeoutMs,
    ...explaining(given.WebSocket ?? (await defaultSocket()), url, timeoutMs),
  };
  if (given.token === '') throw new TypeError('The token is empty.');
  if (given.register && given.password === undefined)
    throw new TypeError('Registering needs a password.');
  if (given.token || given.password === undefined) return greet(url, options);
  const reply = await logIn(url, options);
  if (reply.type === 'ok') return greet(url, { ...options, token: reply.token });
  if (!given.register || reply.code !== 'unauthorized') throw new Refusal(reply);
  return register(url, options).catch((error) => {
    if (error.reason !== 'name_taken') throw error;
    const message = 'The name is taken, or the password wrong.';
    throw new Refusal({ code: 'unauthorized', reason: 'name_taken', message });
  });
}

/**
 * A socket class that notes why it failed, and the error for a server that was never reached.
 * @param {any} Socket @param {string | URL} url @param {number} timeoutMs
 */
function explaining(Socket, url, timeoutMs) {
  let cause = '';
  class Noting extends Socket {
    #isGivenUp = false;

    constructor(/** @type {string} */ address) {
      super(address);
      this.addEventListener?.('error', (/** @type {any} */ event) => {
        if (!this.#isGivenUp) cause = event.message || event.error?.code;
      });
    }

    close() {
      this.#isGivenUp = true;
      super.close();
    }
  }
  const late = () => {
    const error = timeoutError(`the server at ${url}`, timeoutMs);
    if (cause) error.message += ` The last try failed with: ${cause}.`;
    if (!/\/ws(\?|$)/.test(`${url}`)) error.message += " A server's URL ends in /ws.";
    return error;
  };
  return { WebSocket: Noting, late };
}

// Node.js 18 and 20 have no WebSocket. Later ones get `ws` too, so that all behave alike.
const defaultSocket = async () =>
  globalThis.process?.versions?.node ? (await import('ws')).default : WebSocket;

/** @param {string | URL} url @param {Options} options @returns {Promise<api.Client & Client>} */
async function greet(url, options) {
  const client = new Client(url, options);
  try {
    const player = await client.next('welcome', undefined, options);
    if (options.bot && !player.bot) throw new Error(`${player.name} is a person, not a bot.`);
    return Object.assign(client, { player });
  } catch (error) {
    client.close();
    const isLate = error instanceof Error && error.name === 'TimeoutError';
    throw isLate ? options.late() : error;
  }
}

/** Before `hello`, which would make a guest each time. @param {string | URL} url @param {Options} options */
async function logIn(url, { name, password, WebSocket, timeoutMs, late }) {
  const request = { id: 'login', type: 'login', name, password };
  const deadline = performance.now() + timeoutMs;
  const left = () => deadline - performance.now();
  for (;;) {
    const reply = await exchange(new WebSocket(url), request, Math.min(left(), TIMEOUT_MS));
    const wait = reply?.retry_after_ms ?? LOGIN_RETRY_MS;
    if (reply && (!reply.retryable || wait >= left())) return reply;
    if (wait >= left()) throw late();
    await new Promise((wake) => setTimeout(wake, wait));
  }
}

/** @param {string | URL} url @param {Options} options */
async function register(url, options) {
  const { name, password } = options;
  const client = /** @type {Client} */ (await greet(url, options));
  try {
    client.recoveryCode = (await client.request('register', { name, password })).recovery_code;
    return /** @type {api.Client} */ (client);
  } catch (error) {
    client.close();
    throw error;
  }
}
