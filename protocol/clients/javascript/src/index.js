export { gomokuActions, match3Actions } from './actions.js';
export { startBot } from './bot.js';
export { connect } from './connect.js';
export { Refusal } from './refusal.js';
