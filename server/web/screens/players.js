// The screens about players, which load together when one is first opened.
export { showLeaderboards } from './leaderboards.js';
export { showProfile } from './profile.js';
