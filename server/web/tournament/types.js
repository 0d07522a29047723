// The shapes of protocol/schemas/tournament.json, for the type checker only.

/**
 * @import {Listing, Player, Result, Standing} from '../client/types.js'
 * @typedef {Standing & {player: Player, rating: number, results: string, buchholz?: number,
 *   sonneborn_berger: number}} Row
 * @typedef {{round: number, number: number, seats: string[], result: Result | null, walkover?: true,
 *   opponent?: Player, names?: string[]}} Pairing
 * @typedef {Pairing & {match: string}} EventGame
 * @typedef {{type: string, at: number, by: 'organiser' | 'server', round?: number, player?: Player,
 *   seats?: Player[], result?: Result, text?: string, delay_ms?: number, reason?: string}} Act
 * @typedef {Listing & {status: 'waiting' | 'playing' | 'finished', entrants: number,
 *   rounds: number | null, cycles: number | null, public: boolean, bots: boolean, break_ms: number,
 *   delay_ms: number, every_ms: number | null, organiser: Player | null, automatic: boolean,
 *   round: number, in_play: number, next_round_at: number | null, ends_at: number | null,
 *   reason: string | null, next: string | null, players: Record<string, Row>,
 *   games: Record<string, Pairing>, log: Record<string, Act>}} Tournament
 */

export {};
