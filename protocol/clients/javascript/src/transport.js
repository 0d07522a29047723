// Keeps one WebSocket to the server: notices when it is dead, and opens the next.

/**
 * @typedef {{id: number | string, type: string} & Record<string, any>} Request
 * @typedef {{WebSocket?: typeof WebSocket, healthUrl?: string | URL,
 *   times?: Partial<typeof TIMES>}} Options
 * @typedef {object} Client
 * @property {() => Request} hello The first request of each socket.
 * @property {(request: Request) => boolean} isSlow Whether the server may take long over it.
 * @property {() => boolean} isUrgent Whether a dead socket would cost the player time.
 * @property {(message: any) => void} received
 * @property {() => void} overdueChanged
 * @property {(status: 'connecting' | 'offline') => void} lost No reply that was due will come.
 */

const TIMES = {
  firstRetry: 250,
  longestRetry: 5000,
  ping: 1000,
  overdue: 2000,
  reply: 15_000,
  silence: 50_000,
};
const SERVICE_RESTART = 1012;
const EAGER_TRIES = 100;
// In case something blocks only the health check. Firefox has forgotten the last failure by then.
const TRIES_PER_BLIND_TRY = 30;
// A page can't send WebSocket pings. The server answers this without asking a match or the store.
const PING = { id: 'ping', type: 'unwatch', topic: '-' };

/** @param {WebSocket} [socket] */
function discard(socket) {
  if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
}

/**
 * Sends one request on a new socket, and closes that.
 * @param {WebSocket} socket @param {Request} request @param {number} patienceMs
 * @returns {Promise<any>} The reply, if one came.
 */
export function exchange(socket, request, patienceMs) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  return new Promise((resolve) => {
    socket.onopen = () => socket.send(JSON.stringify(request));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.id === request.id) resolve(message);
    };
    socket.onerror = socket.onclose = () => resolve(undefined);
    timer = setTimeout(resolve, patienceMs);
  }).finally(() => {
    clearTimeout(timer);
    discard(socket);
  });
}

export class Transport {
  #url;
  #healthUrl;
  #Socket;
  #client;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {WebSocket | undefined} Races `#socket` while a reply is overdue. */
  #spare;
  /** @type {AbortController | undefined} */
  #healthCheck;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Map<Request['id'], {request: Request, sentAt: number}>} */
  #unanswered = new Map();
  /** @type {WeakSet<Request>} If the server is what is slow, more sockets would only add to its load. */
  #raced = new WeakSet();
  #roundTrip = 0;
  #tries = 0;
  #failures = 0;
  #eagerTries = 0;

  /** @param {string | URL} url @param {Options} options @param {Client} client */
  constructor(url, options, client) {
    this.times = { ...TIMES, ...options.times };
    this.#url = url;
    this.#healthUrl = options.healthUrl;
    this.#Socket = options.WebSocket ?? WebSocket;
    this.#client = client;
  }

  get isOverdue() {
    return !!this.#spare;
  }

  open() {
    this.close();
    this.#socket = this.#connect();
    this.#after(this.times.reply, () => this.reconnect());
  }

  close() {
    clearTimeout(this.#timer);
    this.#healthCheck?.abort();
    for (const socket of [this.#socket, this.#spare]) discard(socket);
    this.#socket = this.#spare = undefined;
    this.#unanswered.clear();
  }

  /** Gives the socket up, and tries again after a wait. */
  reconnect(atLeast = 0) {
    this.close();
    // A server that said it is restarting will be back too soon for a growing wait.
    const failures = this.#eagerTries-- > 0 ? 1 : this.#failures++;
    this.#after(atLeast + this.backoff(failures), () => this.retry());
    this.#client.lost('offline');
  }

  /** Firefox delays a WebSocket by up to 60 s after others have failed, but not a `fetch`. */
  async retry() {
    if (this.#tries++ % TRIES_PER_BLIND_TRY === 0 || !this.#healthUrl) return this.open();
    this.close();
    this.#healthCheck = new AbortController();
    const { signal } = this.#healthCheck;
    // Silence is no refusal: the link may be slow, or the browser have reused a dead connection.
    this.#after(this.times.longestRetry, () => this.open());
    const response = await fetch(this.#healthUrl, { mode: 'no-cors', signal }).catch(() => {});
    if (signal.aborted) return;
    if (response && response.status < 500) this.open();
    else this.reconnect();
  }

  /** Jittered, so that a restarted server's clients don't all return at once. */
  backoff(/** @type {number} */ failures) {
    const { firstRetry, longestRetry } = this.times;
    return Math.min(firstRetry * 2 ** failures, longestRetry) * (0.5 + Math.random() / 2);
  }

  /** @param {Request} request */
  send(request) {
    this.#socket?.send(JSON.stringify(request));
    this.#unanswered.set(request.id, { request, sentAt: performance.now() });
    if (this.#unanswered.size === 1) this.#expectFrame();
  }

  /** Sends one request on a socket of its own, with no `hello`. @param {Request} request */
  exchange(request) {
    return exchange(new this.#Socket(this.#url), request, this.times.reply);
  }

  /** Tests the socket afresh: what was learnt of the link may date from before a sleep. */
  probe() {
    this.#roundTrip = 0;
    this.#raced = new WeakSet();
    if (this.#unanswered.size === 0) this.#ping();
    else this.#expectFrame();
  }

  #ping() {
    this.send({ ...PING });
  }

  #connect() {
    const socket = new this.#Socket(this.#url);
    socket.onerror = () => {};
    socket.onopen = () => {
      if (socket === this.#socket) this.send(this.#client.hello());
      else socket.send(JSON.stringify(this.#client.hello()));
    };
    socket.onclose = ({ code }) => {
      if (code === SERVICE_RESTART) this.#eagerTries = EAGER_TRIES;
      this.reconnect();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (socket === this.#spare && message.type === 'ok') this.#promoteSpare();
      if (socket === this.#socket) this.#receive(message);
      if (socket === this.#socket) this.#expectFrame();
    };
    return socket;
  }

  /** @param {any} message */
  #receive(message) {
    const answered = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (answered && !this.#client.isSlow(answered.request))
      this.#roundTrip = performance.now() - answered.sentAt;
    if (message.id === 'hello' && message.type === 'ok')
      this.#tries = this.#failures = this.#eagerTries = 0;
    if (this.#spare) this.#setSpare(undefined);
    this.#client.received(message);
  }

  // A dead link may never close, so silence counts as a close.
  #expectFrame() {
    const { ping, overdue, reply, silence } = this.times;
    const requests = [...this.#unanswered.values()].map(({ request }) => request);
    // Requests are served in order, so a slow one holds up the rest.
    const mayTakeLong = (/** @type {Request} */ request) =>
      request.type === 'hello' || this.#client.isSlow(request) || this.#raced.has(request);
    if (requests.some(mayTakeLong)) this.#after(reply, () => this.reconnect());
    else if (requests.length > 0)
      this.#after(Math.min(Math.max(overdue, 2 * this.#roundTrip), reply), () => this.#race());
    else if (this.#client.isUrgent()) this.#after(ping, () => this.#ping());
    else this.#after(silence, () => this.reconnect());
  }

  /** A slow socket looks like a dead one, so it is kept until another has been answered first. */
  #race() {
    for (const { request } of this.#unanswered.values()) this.#raced.add(request);
    this.#after(this.times.reply - this.times.overdue, () => this.reconnect());
    this.#setSpare(this.#connect());
  }

  /** @param {WebSocket | undefined} spare */
  #setSpare(spare) {
    discard(this.#spare);
    this.#spare = spare;
    this.#client.overdueChanged();
  }

  #promoteSpare() {
    discard(this.#socket);
    this.#socket = this.#spare;
    this.#spare = undefined;
    this.#unanswered.clear();
    this.#client.lost('connecting');
  }

  /** @param {number} ms @param {() => void} task In place of the one that was to run. */
  #after(ms, task) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, ms);
  }
}
