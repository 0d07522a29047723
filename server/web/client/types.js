// The protocol's shapes, for the type checker only. protocol/schemas/ is the specification.

/**
 * @typedef {'gomoku' | 'match3'} Game
 * @typedef {{id: string, name: string, account?: boolean, deleted?: boolean, bot?: boolean,
 *   level?: number}} Player Only the server's own bots have a `level`.
 * @typedef {{value: number, provisional: boolean, change?: number}} Rating
 * @typedef {{player: Player | null, rating?: Rating | null}} Seat
 * @typedef {{winner: number | null, reason: string}} Result
 * @typedef {'takeback' | 'draw' | 'rematch'} OfferKind
 * @typedef {{id: number, kind: OfferKind, by: number, removes?: string[], commitment?: string}} Offer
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
 * @typedef {{game: Game, options: Options, position: Position,
 *   seats: Seat[], result: Result | null, rated?: boolean, public?: boolean}} Match
 */

/**
 * @template [Options=any], [Position=any]
 * @typedef {Match<Options, Position> & {status: 'waiting' | 'playing' | 'finished',
 *   locked: boolean, abortable: boolean, paired: boolean, ranking: Ranking | null,
 *   offer: Offer | null, clock: Clock | null, previous: string | null,
 *   rematch: string | null, series: {wins: number[], draws: number}}} State
 */

/**
 * @template [Options=any], [Position=any]
 * @typedef {Match<Options, Position> & {match: string, created_at: number,
 *   log: {events: any[]}[]}} MatchRecord
 */

/**
 * @typedef {'black' | 'white'} Color
 * @typedef {'freestyle' | 'standard' | 'renju' | 'caro' | 'omok'} Rule
 * @typedef {'free' | 'pro' | 'long_pro' | 'swap' | 'swap2' | 'soosyrv8' | 'taraguchi10'} Opening
 * @typedef {{initial_ms?: number, increment_ms?: number, move_ms?: number, days?: number}} TimeControl
 * @typedef {{rule: Rule, size: number, opening: Opening, clock: TimeControl | null,
 *   setup: string[]}} GomokuOptions
 * @typedef {{kind: 'place' | 'choose' | 'declare' | 'propose' | 'keep', allowed: string[] | null,
 *   counts: number[], declared: number | null, left: number}} Step
 * @typedef {{moves: string[], colors: Color[], turn: number | null, actions: string[],
 *   line: string[], forbidden: Record<string, string>, candidates: string[],
 *   step: Step | null}} GomokuPosition
 * @typedef {{ply: number, kind: 'missed_win' | 'losing_move', better: string | null,
 *   line: string[]}} Mark
 */

/**
 * @typedef {{type: 'score' | 'collect' | 'jelly' | 'blockers', target: number, left?: number,
 *   color?: number}} Goal
 * @typedef {{id: string, name: {en: string, zh?: string}, moves: number | null, goals: Goal[],
 *   specials: boolean, stars: number[], best?: {score: number, stars: number} | null}} Level
 * @typedef {{tiles: string | null, score: number, moves_left: number | null, done: boolean,
 *   stars: number | null, goals: Goal[] | null, jelly: Record<string, number> | null}} TileBoard
 * @typedef {{mode: 'solo' | 'duel' | 'daily', moves?: number | null, target?: number | null,
 *   specials?: boolean, time_limit_ms?: number}} Match3Options
 * @typedef {{width: number, height: number, colors: number, level: Level | null,
 *   boards: TileBoard[], commitment: string | null, secret?: string,
 *   second?: {commitment: string, secret?: string},
 *   daily: {day: string, commitment: string, secret?: string} | null}} Match3Position
 * @typedef {{type: 'clear', cells: string[], points: number, step: number,
 *   fired: {at: string, effect: string}[], jelly?: Record<string, number>,
 *   goals_left?: number[]}} Clear
 * @typedef {Clear
 *   | {type: 'swap', from: string, to: string, moves_left: number | null}
 *   | {type: 'special', at: string, tile: string}
 *   | {type: 'fall', moves: [string, string][]}
 *   | {type: 'spawn', tiles: Record<string, string>}
 *   | {type: 'shuffle', tiles: string}
 *   | {type: 'bonus', moves_left: number}} TileEvent
 */

/**
 * @typedef {{game: Game, options: any, rated?: boolean}} Listed
 * @typedef {Listed & {player: Player, rating: Rating | null, quick: boolean, seat: number | null,
 *   commitment: string | null, at: number}} Seek
 * @typedef {Listed & {seats: Seat[], at: number}} LiveGame
 * @typedef {{online: number, seeking: number, playing: number, seeks: Record<string, Seek>,
 *   games: Record<string, LiveGame>}} Lobby
 * @typedef {Listed & {match: string, seats: Seat[], result: Result, ended_at: number,
 *   score?: number, day?: string}} PastGame
 * @typedef {Rating & {deviation: number, wins: number, losses: number, draws: number,
 *   chart: [number, number][]}} PoolRecord
 * @typedef {{rank: number | null, player: Player, rating?: Rating, games?: number,
 *   score?: number}} Ranked
 * @typedef {{line: number, player: Player, channel: 'players' | 'spectators', text: string,
 *   at: number}} ChatLine
 */

export {};
