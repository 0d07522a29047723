// This game's part of the protocol, for the type checker only.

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

export {};
