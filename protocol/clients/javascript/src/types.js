// The page's names for the protocol's shapes, for the type checker only. Those written out here are
// looser than the schemas, as the page treats a state and a record, or two kinds of list, alike.

/**
 * @import * as wire from './protocol.js'
 * @typedef {wire.Player} Player
 * @typedef {wire.Rating} Rating
 * @typedef {{player: Player | null, rating?: Rating | null}} Seat
 * @typedef {wire.StateResult} Result
 * @typedef {wire.OfferKind} OfferKind
 * @typedef {wire.StateOffer} Offer
 * @typedef {{initial_ms?: number, increment_ms?: number, move_ms?: number, days?: number}} TimeControl
 * @typedef {NonNullable<wire.StateClock['adjustment']>} Adjustment
 * @typedef {Omit<wire.StateClock, 'running'> & {running: number[]}} Clock
 * @typedef {Pick<wire.Pushes['presence'], 'seats' | 'spectators'>} Presence
 * @typedef {wire.StateRanking} Ranking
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
 * @typedef {NonNullable<wire.Pushes['standing']['standing']>} Standing
 * @typedef {{online: number, seeking: number, playing: number, seeks: Record<string, Seek>,
 *   games: Record<string, LiveGame>, tournaments: Record<string, Listing>,
 *   bots: Record<string, {player: Player, games: string[]}>}} Lobby
 * @typedef {Listed & {match: string, seats: Seat[], result: Result, ended_at: number,
 *   score?: number, day?: string, tournament?: string}} PastGame
 * @typedef {wire.LobbyPoolProfile} PoolRecord
 * @typedef {wire.LobbyLeader} Ranked
 * @typedef {wire.LobbyLine} ChatLine
 */

/**
 * @typedef {Listed & {status: State['status'], correspondence: boolean, seat: number,
 *   opponent: Player | null, your_turn: boolean, deadline: number | null, offer: Offer | null,
 *   result: Result | null, created_at: number, tournament?: string}} OwnMatch
 * @typedef {wire.Me['following'][string]} Followed
 * @typedef {wire.ModerationNotice} Notice
 * @typedef {{player?: Player, matches: Record<string, OwnMatch>, seeks: Record<string, Seek>,
 *   closed_seeks: Record<string, Seek>, challenges: Record<string, Seek>,
 *   following: Record<string, Followed>, blocked: Record<string, Player>,
 *   muted: Record<string, Player>, preferences: {challenges: boolean}, moderator: boolean,
 *   notices: Record<string, Notice>, tournaments: Record<string, Listing>,
 *   studies: Record<string, {name: string}>}} Me
 */

export {};
