// The shapes of protocol/schemas/moderation.json, for the type checker only.

/**
 * @import {ChatLine, PastGame, Player, PoolRecord, State} from '../client/types.js'
 * @typedef {{case: string, player: Player, deleted: boolean, kind: string, flagged: boolean,
 *   reports: number, opened_at: number, closed_at: number | null}} Case
 * @typedef {{at: number, reporter: Player, name: string, text: string, match?: string,
 *   state?: State, chat?: ChatLine[]}} Report
 * @typedef {{name: string, value: number, usual: number}} Signal
 * @typedef {{at: number, signals: Signal[], games: RatedGame[]}} Finding
 * @typedef {[number: number, move: string, best: string, quality: number, difficulty: number,
 *   ms: number | null, remark?: string]} Move
 * @typedef {{match: string, rival: Player, pool: string, at: number, score: number, change: number,
 *   thrown: boolean, review: {moves: Move[]} | null}} RatedGame
 * @typedef {{at: number, moderator: Player | null, command: string, player?: Player, match?: string,
 *   case?: string, message?: string, reason?: string, duration_ms?: number, address_ms?: number,
 *   address_banned?: boolean, refunded?: number}} Act
 * @typedef {{until: number | null} | null} Sanction
 * @typedef {{player: Player, created_at: number, ratings: Record<string, PoolRecord>,
 *   moderator: boolean, banned: Sanction, muted: Sanction, history: PastGame[],
 *   games: RatedGame[], cases: Case[], acts: Act[]}} PlayerDetails
 * @typedef {{title: string, content: import('../ui/dom.js').Child[]}} Page
 */

export {};
