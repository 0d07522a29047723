// The packs of texts, for the type checker only.

/**
 * @typedef {object} Packs
 * @property {keyof typeof import('./en/core.js').default} core
 * @property {keyof typeof import('./en/gomoku.js').default} gomoku
 * @property {keyof typeof import('./en/match3.js').default} match3
 * @property {keyof typeof import('./en/invitation.js').default} invitation
 * @property {keyof typeof import('./en/replay.js').default} replay
 * @property {keyof typeof import('./en/lobby.js').default} lobby
 * @property {keyof typeof import('./en/account.js').default} account
 * @property {keyof typeof import('./en/chat.js').default} chat
 * @property {keyof typeof import('./en/players.js').default} players
 * @property {keyof typeof import('./en/settings.js').default} settings
 * @property {keyof typeof import('./en/computer.js').default} computer
 * @typedef {keyof Packs} Pack
 * @typedef {Packs[Pack]} Key
 */

export {};
