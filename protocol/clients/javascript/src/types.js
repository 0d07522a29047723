// The protocol's shapes, for the type checker only. protocol/schemas/ is the specification.

/**
 * @typedef {{id: string, name: string, account?: boolean, deleted?: boolean, bot?: boolean,
 *   level?: number}} Player Only the server's own bots have a `level`.
 * @typedef {{value: number, provisional: boolean, change?: number}} Rating
 * @typedef {{player: Player | null, rating?: Rating | null}} Seat
 * @typedef {{winner: number | null, reason: string}} Result
 * @typedef {'takeback' | 'draw' | 'rematch'} OfferKind
 * @typedef {{id: number, kind: OfferKind, by: number, removes?: string[], commitment?: string}} Offer
 * @typedef {{initial_ms?: number, increment_ms?: number, move_ms?: number, days?: number}} TimeControl
 * @typedef {{reason: 'restart' | 'outage', downtime_ms: number}} Adjustment
 * @typedef {{remaining_ms: number[], running: number[], delay_ms: number, abort_ms: number | null,
 *   adjustment: Adjustment | null}} Clock
 * @typedef {{seats: {connected: boolean, claim_in_ms?: number}[], spectators: number}} Presence
 * @typedef {{status: 'ranked' | 'hinted' | 'practice' | 'late', deadline: number | null}} Ranking
 * @typedef {{type: string} & Record<string, unknown>} Action
 */

/**
 * What a state and a record share.
 * @template [Options=any], [Position=any]
 * @typedef {{game: string, options: Options, position: Position,
 *   seats: Seat[], result: Result | null, rated?: boolean, public?: boolean}} Match
 */

/**
 * @template [Options=any], [Position=any]
 * @typedef {Match<Options, Position> & {status: 'waiting' | 'playing' | 'finished',
 *   locked: boolean, abortable: boolean, paired: boolean, ranking: Ranking | null,
 *   offer: Offer | null, clock: Clock | null, previous: string | null,
 *   rematch: string | null, series: {wins: number[], draws: number},
 *   tournament?: string, delay_ms?: number}} State
 */

/**
 * @template [Options=any], [Position=any]
 * @typedef {Match<Options, Position> & {match: string, created_at: number,
 *   log: {events: any[]}[]}} MatchRecord
 */

/**
 * @typedef {{game: string, options: any, rated?: boolean}} Listed
 * @typedef {Listed & {player: Player, rating: Rating | null, quick: boolean, seat: number | null,
 *   commitment: string | null, at: number, expires_at?: number, or_casual?: true, to?: Player,
 *   reason?: string}} Seek
 * @typedef {Listed & {seats: Seat[], at: number}} LiveGame
 * @typedef {Listed & {name: string, system: 'swiss' | 'round_robin' | 'arena', locked: boolean,
 *   minutes: number | null, starts_at: number | null, status?: State['status'], entrants?: number,
 *   yours?: boolean, finished?: boolean}} Listing Of a tournament, in the lobby or in `me`.
 * @typedef {{rank: number, score: number, status: 'active' | 'left' | 'absent' | 'removed'}} Standing
 * @typedef {{online: number, seeking: number, playing: number, seeks: Record<string, Seek>,
 *   games: Record<string, LiveGame>, tournaments: Record<string, Listing>,
 *   bots: Record<string, {player: Player, games: string[]}>}} Lobby
 * @typedef {Listed & {match: string, seats: Seat[], result: Result, ended_at: number,
 *   score?: number, day?: string, tournament?: string}} PastGame
 * @typedef {Rating & {deviation: number, wins: number, losses: number, draws: number,
 *   chart: [number, number][]}} PoolRecord
 * @typedef {{rank: number | null, player: Player, rating?: Rating, games?: number,
 *   score?: number}} Ranked
 * @typedef {{line: number, player: Player, channel: 'players' | 'spectators', text: string,
 *   at: number}} ChatLine
 */

/**
 * @typedef {Listed & {status: State['status'], correspondence: boolean, seat: number,
 *   opponent: Player | null, your_turn: boolean, deadline: number | null, offer: Offer | null,
 *   result: Result | null, created_at: number, tournament?: string}} OwnMatch
 * @typedef {{player: Player, online: boolean, playing: boolean}} Followed
 * @typedef {{kind: string, at: number, message?: string, until?: number | null, pool?: string,
 *   games?: number, points?: number}} Notice
 * @typedef {{player?: Player, matches: Record<string, OwnMatch>, seeks: Record<string, Seek>,
 *   closed_seeks: Record<string, Seek>, challenges: Record<string, Seek>,
 *   following: Record<string, Followed>, blocked: Record<string, Player>,
 *   muted: Record<string, Player>, preferences: {challenges: boolean}, moderator: boolean,
 *   notices: Record<string, Notice>, tournaments: Record<string, Listing>,
 *   studies: Record<string, {name: string}>}} Me
 */

export {};
