import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { within } from './deadline.mjs';
import { program } from './server.mjs';

/** A pbrain-inarow that ends with test `t`. The result gives its move after these moves, on 15×15. */
export async function startBrain(t, flags = [], turnMs = 100) {
  const child = spawn(program('pbrain-inarow'), flags, { stdio: ['pipe', 'pipe', 'inherit'] });
  t.after(() => child.kill());
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (lines) => {
    child.stdin.write(`${lines.join('\n')}\n`);
    return (await within(answers.next(), () => 'the engine')).value;
  };
  await ask([`INFO timeout_turn ${turnMs}`, 'START 15']);
  return async (moves) => {
    const stones = moves.map(
      (at, i) => `${at.charCodeAt(0) - 97},${15 - at.slice(1)},${1 + ((moves.length - i) % 2)}`,
    );
    const [x, y] = (await ask(['BOARD', ...stones, 'DONE'])).split(',').map(Number);
    return String.fromCharCode(97 + x) + (15 - y);
  };
}
