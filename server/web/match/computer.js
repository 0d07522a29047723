// The form for a game against one of the server's bots.
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { chips, form } from '../ui/forms.js';
import { explain, t } from '../words/words.js';
import { ask, lastGame, rememberAnswers, setupOf, whichGame } from './new_match.js';

/** @import {Answers, Question} from './new_match.js' */

const STRENGTHS = /** @type {const} */ ([
  'gentle',
  'easy',
  'easy',
  'medium',
  'medium',
  'hard',
  'hard',
  'full',
]);

/** @returns {Question} */
const levelQuestion = () => ({
  name: 'level',
  legend: t('strength'),
  options: STRENGTHS.map((strength, index) => ({
    value: String(index + 1),
    label: String(index + 1),
    hint: t(`strength.${strength}`),
  })),
  usual: '2',
});

const formOf = (/** @type {string} */ game) => setupOf(game).form('computer');

// Apart from the other forms' answers: practice with no clock must not become the next challenge.
const keyOf = (/** @type {string} */ game, /** @type {string} */ name) =>
  `computer ${game} ${name}`;

/** @param {string} game */
function fieldsOf(game) {
  const field = (/** @type {Question} */ question) =>
    ask({ ...question, key: keyOf(game, question.name) });
  const { questions } = formOf(game);
  const first = ['seat', 'size'].flatMap((name) => questions.filter((each) => each.name === name));
  return h(
    'div',
    'stack',
    h('div', 'strength', field(levelQuestion())),
    first.length > 0 && h('div', 'pair', first.map(field)),
    questions.filter((each) => !first.includes(each)).map(field),
  );
}

/** @param {Answers} answers */
function start({ game, ...answers }) {
  const kept = Object.entries(answers).map(([name, value]) => [keyOf(game, name), value]);
  rememberAnswers({ ...Object.fromEntries(kept), computer: game });
  const opponent = { bot: Number(answers.level) };
  return setupOf(game).create({ ...formOf(game).terms(answers), opponent });
}

const why = (/** @type {any} */ error) =>
  error.code === 'unavailable' ? t('computer.busy') : explain(error);

/** @param {string} [game] */
export function openComputerForm(game = lastGame('computer')) {
  const questions = h('div', 'stack');
  const draw = (/** @type {string} */ picked) => questions.replaceChildren(fieldsOf(picked));
  const { name, legend, options } = whichGame('game');
  draw(game);
  const fields = [chips(name, legend, options, game, draw), questions];
  const submit = async (/** @type {Answers} */ answers) => {
    await start(answers);
    dialog.close();
  };
  const dialog = openDialog(t('play_computer'), form(fields, t('start'), submit, why));
}
