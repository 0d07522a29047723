// The shapes of protocol/schemas/study.json, for the type checker only.

/**
 * @import {Player, Rating} from '../client/types.js'
 * @import {Color, Rule} from '../games/gomoku/types.js'
 * @typedef {{node: number, color?: Color, move?: string, commented?: true, branches?: number}} Step
 * @typedef {{rows: string[], to_move: Color, line: string[], forbidden: Record<string, string>,
 *   setup: string[] | null}} Position
 * @typedef {'circle' | 'triangle' | 'square' | 'cross'} Shape
 * @typedef {{mark: Shape | 'label', text?: string}} Mark
 * @typedef {{node: number, position: Position, comment: string, marks: Record<string, Mark>,
 *   line: Step[], children: Step[], siblings: Step[]}} NodeView
 * @typedef {NodeView & {name: string | null, owner: Player, holder: Player | null, open: boolean,
 *   asking: Record<string, Player>, rule: Rule, size: number, discarded: boolean}} Study
 * @typedef {{topic: string, node: number, graph: boolean, last: boolean, chance?: number,
 *   best?: {at: string, chance: number}[], winner?: Color | null, line?: string[],
 *   refused?: 'in_play' | 'busy'}} Evaluation
 * @typedef {{id: string, rule: Rule, size: number, moves: string[], rating: number, plays: number,
 *   match?: string}} Puzzle
 * @typedef {{puzzle: Puzzle, status: 'playing' | 'solved' | 'given_up', rated: boolean,
 *   line: string[], position: Position, rating: Rating, verdict?: 'right' | 'solved' | 'wrong',
 *   solution?: string[]}} Attempt
 */

export {};
