import type { BotOptions, Client, ConnectOptions, Deadline } from './index.js';

export interface ServerOptions extends Deadline {
  /** The path of `inarow-server`. By default it is in the folder $INAROW_BIN, or else on the PATH. */
  program?: string;
  flags?: string[];
}

export interface TestServer {
  /** Of the WebSocket. */
  readonly url: string;
  readonly httpUrl: string;
  /** The data folder. */
  readonly data: string;
  /** All that the server has logged. */
  readonly log: string;

  /** As the function `connect`. The client is closed with the server. */
  connect(options?: ConnectOptions): Promise<Client>;
  /** As the function `startBot`. The bot is closed with the server. */
  startBot(options: BotOptions): Promise<Client>;
  /** Moves game time on, and resolves when those clients have seen the effects. */
  advance(ms: number): Promise<void>;
  /** As `kill -9`. */
  kill(): Promise<void>;
  /** Kills the server if it runs, and starts it on the same port and data. */
  restart(): Promise<void>;
  /** Closes the clients, kills the server and removes its data. */
  close(): Promise<void>;
}

/** Starts a private server with a test clock. It is closed when `test`, a context of node:test, ends. */
export function startServer(test?: { after(hook: () => Promise<void>): void }, options?: ServerOptions): Promise<TestServer>;
