/** @import {GomokuOptions, GomokuPosition, Match} from '../client/types.js' */

/** @param {Match<GomokuOptions, GomokuPosition>} match One that is over. */
export const canAnalyse = ({ position, options }) => position.moves.length > options.setup.length;

/** The replay, with its analysis asked for. @param {string} match */
export const analysisAddress = (match) => `#/replay/${match}/analysis`;
