// What a game gives to the rest of the page, for the type checker only.

/**
 * @import {Listed, Match, MatchRecord, State} from '../client/types.js'
 * @import {Child, Screen} from '../ui/dom.js'
 * @import {Answers, Option, Question} from '../ui/forms.js'
 * @import {MatchModel} from './model.js'
 *
 * @typedef {object} Game The descriptor.
 * @property {string} id The server's name for it. Also its folder, which holds a `style.css`.
 * @property {import('../ui/i18n.js').Locales} locales
 * @property {(open: {invite(): void, local(): void}) => Card} card On the start screen.
 * @property {(options: any) => unknown[]} summary Its terms in a list. Falsy parts are left out.
 * @property {(match: Match) => Terms} terms
 * @property {() => Option[]} pools
 * @property {(rival: Rival) => GameForm} form
 * @property {(ask: Ask, isRated: () => boolean) => QuickPairing} quickPairing
 * @property {(match: MatchModel, signal: AbortSignal) => View} createView
 * @property {(record: MatchRecord, go: (frame: number) => void, signal: AbortSignal) =>
 *   Replay | Promise<Replay>} createReplay
 * @property {(fields: Listed & Record<string, unknown>) => Promise<unknown>} [create] In place of a
 *   plain `create` request.
 * @property {(match: Match, isSmall?: boolean) => Child} [picture] Its position, for a moderator or
 *   a tournament's wall.
 * @property {(match: Match, seat: number) => {badge: Child, note?: string}} seat On that wall.
 * @property {boolean} [isDealt] From a secret, so that a seek must carry a nonce.
 * @property {boolean} [hasDraws] A player who is left alone may claim one.
 * @property {(seat: number) => string} [sideName] What a seat starts as, if seats differ.
 * @property {(options: any) => object} [ratedOptions] What rated quick pairing makes of these.
 * @property {(match: Match) => ResultText} [soloResult]
 * @property {() => Child} [soloButton] Something to play while the lobby is empty.
 * @property {() => Promise<Leaderboard[]>} [leaderboards] Besides its ratings.
 * @property {[RegExp, Screen][]} [routes]
 */

/**
 * @typedef {{title: string, pitch: string, art: Node, buttons: Node[]}} Card
 * @typedef {{label: string, value: string, hint?: string}} Term
 * @typedef {{title: string, summary: string, list: Term[]}} Terms
 * @typedef {{title: string, why: string, won: boolean}} ResultText
 * @typedef {'self' | 'computer' | 'friend' | 'stranger'} Rival
 * @typedef {{name: string, inviteTitle: string, questions: Question[],
 *   terms(answers: Answers): Listed & {seat?: number}}} GameForm
 * @typedef {(question: Question) => {element: Node, answer(): string}} Ask
 * @typedef {{label: string, note: string, title: string, kind?: string,
 *   options(rated: boolean): object}} QuickTile
 * @typedef {{tiles: QuickTile[], choice?: Node, hint?(): string}} QuickPairing
 */

/**
 * @typedef {object} Leaderboard A kind of them.
 * @property {string} value The `board` of the request.
 * @property {string} field Of the request, that names one board of this kind.
 * @property {string} label
 * @property {string} hint
 * @property {(wanted: string, onPick: (which: string) => void) => Picker} picker
 *
 * @typedef {object} Picker
 * @property {HTMLElement} element
 * @property {string} first The board to show.
 * @property {(which: string) => Promise<Child[]> | Child[]} [actions]
 */

/**
 * @typedef {object} View A game's own part of the screen.
 * @property {HTMLElement} board
 * @property {HTMLElement} [scoreboard]
 * @property {HTMLElement} details Fills the rest of the panel.
 * @property {(before?: State, events?: any[]) => void} update Shows the match's new state.
 * @property {() => boolean} [isMoving] While it is, the result waits.
 * @property {() => string} status
 * @property {() => string | undefined} [guide] Explains the status.
 * @property {() => string | undefined} [news] What just happened that the board does not show.
 * @property {() => number | undefined} awaited Whose first move the game waits for, if that is known.
 * @property {() => Child[]} choices Buttons for what the game asks now.
 * @property {() => Child[]} tools
 * @property {() => Child} [notice] Drawn as often as the clocks.
 * @property {(seat: number) => {badge: Child, note?: string}} seat
 * @property {() => {trophy?: Child, next?: Child, analysis?: Child, study?: Child, exit?: Child,
 *   noReplay?: boolean, noRematch?: boolean}} [ending]
 */

/**
 * @typedef {object} Replay A game's own part of the screen.
 * @property {HTMLElement} board
 * @property {HTMLElement} [scoreboard]
 * @property {HTMLElement} details
 * @property {{element: HTMLElement, start(): void}} [analysis]
 * @property {HTMLElement} [tool] Goes beside the buttons that step.
 * @property {boolean} [opensAtEnd]
 * @property {string[]} formats The extensions of its downloads.
 * @property {() => {caption: string, note?: string}[]} frames
 * @property {(index: number, stepped: boolean) => unknown} show `stepped` if it follows the frame
 *   before. May return a promise of the animation's end.
 * @property {(seat: number) => {badge: Child, note?: string, clock?: Child, side?: string}} seat
 */

/**
 * @typedef {object} EventPanel What a tournament adds to the screen of one of its games.
 * @property {HTMLElement} element
 * @property {() => Child[]} exits In place of a rematch and a new game.
 */

export {};
