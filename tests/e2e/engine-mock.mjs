// A Gomocup engine for tests: node engine-mock.mjs SETTINGS, where SETTINGS is JSON with
//   answers  what to answer each request for a move with; after those, the first free point
//   start, restart  what to answer START and RESTART with
//   eol      the end of its lines
//   helper   whether it starts a child of its own, and ignores END
// An answer is text, or null for none, or one of the deeds below.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const settings = JSON.parse(process.argv[2] ?? '{}');
const { answers = [], start = 'OK', restart = 'OK', eol = '\n', helper = false } = settings;
const taken = new Set();

const pour = (text) => process.stdout.write(text, () => pour(text));
const deeds = {
  exit: () => process.stderr.write('out of memory\n', () => process.exit(7)),
  die: () => process.kill(process.pid, 'SIGKILL'),
  chatter: () => pour('MESSAGE thinking\n'.repeat(4096)),
  ramble: () => pour('a'.repeat(4096)),
};

function say(answer) {
  if (answer === null) return;
  if (Object.hasOwn(deeds, answer)) return deeds[answer]();
  process.stdout.write(`${answer}\n`.replaceAll('\n', eol));
}

function move() {
  let column = 0;
  while (taken.has(`${column},0`)) column++;
  const answer = answers.length > 0 ? answers.shift() : `${column},0`;
  taken.add(answer);
  say(answer);
}

const pids = [process.pid];
if (helper) pids.push(spawn('sleep', ['600'], { stdio: 'inherit' }).pid);
console.error(`pids ${pids.join(' ')} arguments ${process.argv.slice(3).join(' ')}`);

createInterface(process.stdin).on('line', (line) => {
  const [word, rest] = line.split(' ');
  if (word === 'START') say(start);
  if (word === 'RESTART') say(restart);
  if (word === 'RESTART') taken.clear();
  if (word === 'PLAY') say(rest);
  if (word === 'TURN') taken.add(rest);
  if (/^\d+,\d+,\d$/.test(word)) taken.add(word.slice(0, -2));
  if (['BEGIN', 'TURN', 'DONE'].includes(word)) move();
  if (word === 'END' && !helper) process.exit();
});
