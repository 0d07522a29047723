// The package's interface. `tsc` holds the sources to it.
import type * as wire from '../src/protocol.js';

export * from '../src/protocol.js';

export type Action = wire.RequestsAction;
export type GomokuState = Extract<wire.State, { game: 'gomoku' }>;
export type Match3State = Extract<wire.State, { game: 'match3' }>;
export type AnyState = wire.State | wire.Lobby | wire.Me | wire.Tournament | wire.Study;

/** A plain `string` is taken for a match's id. */
export type StateOf<Id extends string> = Id extends 'me' ? wire.Me
  : Id extends 'lobby' ? wire.Lobby
  : Id extends `t-${string}` ? wire.Tournament
  : Id extends `s-${string}` ? wire.Study
  : wire.State;

export type RequestType = Exclude<keyof wire.Requests, 'hello'>;
export type Reply<Type extends RequestType> = wire.Replies[Type] &
  (Type extends 'create_tournament' ? { tournament: `t-${string}` } : unknown) &
  (Type extends 'create_study' ? { study: `s-${string}` } : unknown);

/** An `error` reply. */
export class Refusal extends Error {
  constructor(reply: wire.Replies['error']);
  code: wire.Replies['error']['code'];
  reason?: string;
  retryAfterMs?: number;
  /** When a timed ban ends. */
  until?: number;
}

export type Status = 'connecting' | 'online' | 'offline' | 'closed';

export interface Events
  extends Pick<wire.Pushes, 'paired' | 'seek_closed' | 'in_play' | 'evaluation' | 'notice'> {
  change: { topic: string; state: AnyState; before?: AnyState; events?: wire.Match3Event[] };
  presence: { topic: string };
  chat: { topic: string };
  standing: { topic: string };
  gone: { topic: string };
  signed_out: { reason: string };
  status: Status;
  stalled: void;
  welcome: wire.Player;
  player: wire.Player;
}

export interface Topic {
  seq: number;
  /** Replaced at each change, never modified. */
  state: AnyState;
  /** When `state.clock` was true, by `performance.now()`. */
  clockSetAt: number;
  presence?: Pick<wire.Pushes['presence'], 'seats' | 'spectators'>;
  standing?: wire.Pushes['standing']['standing'];
  chat: wire.LobbyLine[];
}

export interface Deadline {
  /** 10 s by default. It may be `Infinity`. */
  timeoutMs?: number;
}

export interface ConnectOptions extends Deadline {
  name?: string;
  /** Logs in to the account `name`. */
  password?: string;
  /** With `password`: makes the account if there is none. */
  register?: boolean;
  /** Resumes a player, in place of `name` and `password`. */
  token?: string;
  /** The player is a program. */
  bot?: boolean;
  invitation?: string;
  /** `false` lets an unknown token give way to a new guest, and a taken name to another. */
  strict?: boolean;
  /** The server's `/healthz`, so that Firefox reconnects without delay. */
  healthUrl?: string | URL;
  WebSocket?: new (url: string) => unknown;
}

export interface Client {
  readonly status: Status;
  readonly player: wire.Player;
  readonly token?: string;
  /** If this client has just registered. The server gives it only once. */
  readonly recoveryCode?: string;
  /** The ids of the player's matches, newest first. Some may have ended since `hello`. */
  readonly matches: string[];
  readonly muted: wire.Player[];
  readonly allowsGuests: boolean;
  readonly hasChat: boolean;
  readonly topics: ReadonlyMap<string, Topic>;
  readonly closedBy?: Error;
  invitation?: string;

  /** Resolves to the reply, or rejects with a Refusal. It waits out a lost connection. */
  request<Type extends RequestType>(
    type: Type,
    ...fields: {} extends wire.Requests[Type] ? [wire.Requests[Type]?] : [wire.Requests[Type]]
  ): Promise<Reply<Type>>;
  /** Acts on the state that this client has now. */
  act(match: string, action: Action): Promise<Reply<'act'>>;
  /** Resolves when all that earlier requests caused has reached this client. */
  sync(): Promise<void>;

  /** Throws if the client is not subscribed. */
  state<Id extends string>(topic: Id): StateOf<Id>;
  state<S extends AnyState>(topic: string): S;
  /** Resolves to the first state, from the present one on, that passes. It subscribes if need be. */
  until<Id extends string>(topic: Id, test: (state: StateOf<Id>) => unknown, deadline?: Deadline): Promise<StateOf<Id>>;
  until<S extends AnyState>(topic: string, test: (state: S) => unknown, deadline?: Deadline): Promise<S>;
  /** Resolves to the next such event that passes. */
  next<Type extends keyof Events>(type: Type, test?: (event: Events[Type]) => unknown, deadline?: Deadline): Promise<Events[Type]>;
  on<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void, signal?: AbortSignal): void;

  /** The server's time, which deadlines go by. */
  now(): number;
  isStalled(topic: string): boolean;
  check(): void;
  resume(token?: string): void;
  close(): void;
}

/** Resolves once the server has greeted the player. `url` is the WebSocket's. */
export function connect(url: string | URL, options?: ConnectOptions): Promise<Client>;

export interface Turn<S extends wire.State> {
  state: S;
  seat: wire.Seat;
  match: string;
  client: Client;
}

/** A challenge, or the offer of a rematch. */
export type Challenge = { player: wire.Player; rated: boolean } & (
  | Pick<GomokuState, 'game' | 'options'>
  | Pick<Match3State, 'game' | 'options'>
);
export type DeclineReason = NonNullable<wire.Requests['decline_seek']['reason']>;

export interface BotOptions extends Omit<ConnectOptions, 'bot' | 'register' | 'strict'> {
  /** The games that the bot plays. Each is called whenever the bot can move. */
  play: {
    gomoku?: (turn: Turn<GomokuState>) => Action | Promise<Action>;
    match3?: (turn: Turn<Match3State>) => Action | Promise<Action>;
  };
  /** Returns a reason to decline, or nothing to accept. */
  decline?: (challenge: Challenge) => DeclineReason | false | void | Promise<DeclineReason | false | void>;
  /** `console.error` by default. */
  onError?: (error: unknown) => void;
}

/** Resolves once the bot is listed. It plays until its client is closed. */
export function startBot(url: string | URL, options: BotOptions): Promise<Client>;

/** One member for each `type`, so that `filter` narrows by it. */
type ByType<A extends { type: string }, T = A['type']> = T extends unknown ? A & { type: T } : never;

/** What the seat to move may do, in an opening too. */
export function gomokuActions(position: wire.GomokuPosition): ByType<wire.GomokuAction>[];
/** The legal swaps on a board. */
export function match3Actions(board: wire.Match3Board): wire.Match3Action[];
