// A bot that plays both games at random. Usage: BOT_PASSWORD=… node bot.js [URL] [NAME]
import { gomokuActions, match3Actions, startBot } from 'inarow-client';

/** @type {<T>(list: T[]) => T} */
const pick = (list) => list[Math.floor(Math.random() * list.length)];

const bot = await startBot(process.argv[2] ?? 'ws://127.0.0.1:8080/ws', {
  name: process.argv[3] ?? 'random1',
  password: process.env.BOT_PASSWORD ?? '',
  decline: ({ rated }) => rated && 'rated',
  play: {
    gomoku: ({ state }) => pick(gomokuActions(state.position)),
    match3: ({ state, seat }) => pick(match3Actions(state.position.boards[seat])),
  },
});
console.log(`${bot.player.name} is online`);
