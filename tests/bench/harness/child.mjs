// @ts-check
// The process of one scenario. It reports to isolate.mjs, which then ends it.
import { Scale } from './figures.mjs';

const [name, factor] = process.argv.slice(2);
process.on('disconnect', () => process.kill(-process.pid, 'SIGKILL'));
process.on('uncaughtException', (error) => process.send?.({ error: error.message }));

/** @type {{default: import('./figures.mjs').Scenario}} */
const scenario = await import(`../scenarios/${name}.mjs`);
const rows = await scenario.default(new Scale(Number(factor)));
const broken = rows.find(({ figure = 0 }) => !Number.isFinite(figure));
process.send?.(broken ? { error: `${broken.what}: the figure is ${broken.figure}.` } : { rows });
