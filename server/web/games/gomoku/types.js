// This game's part of the protocol, for the type checker only.

/**
 * @import {TimeControl} from '../../client/types.js'
 * @typedef {'black' | 'white'} Color
 * @typedef {'freestyle' | 'standard' | 'renju' | 'caro' | 'omok'} Rule
 * @typedef {'free' | 'pro' | 'long_pro' | 'swap' | 'swap2' | 'soosyrv8' | 'taraguchi10'} Opening
 * @typedef {{rule: Rule, size: number, opening: Opening, clock: TimeControl | null,
 *   setup: string[]}} GomokuOptions
 * @typedef {{kind: 'place' | 'choose' | 'declare' | 'propose' | 'keep', allowed: string[] | null,
 *   counts: number[], declared: number | null, left: number}} Step
 * @typedef {{moves: string[], colors: Color[], turn: number | null, actions: string[],
 *   line: string[], forbidden: Record<string, string>, candidates: string[],
 *   step: Step | null}} GomokuPosition
 * @typedef {{ply: number, kind: 'missed_win' | 'losing_move', better: string | null,
 *   line: string[], proved: boolean}} Mark
 */

export {};
