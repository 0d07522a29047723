// The forms that ask for a match's terms. Each starts from the last answers.
import { GAMES } from '../games.js';
import { gomokuForm } from '../gomoku/new_game.js';
import { startSeeking } from '../lobby/seeking.js';
import { duelForm } from '../match3/new_game.js';
import { startMatch3 } from '../match3/start.js';
import { hasAccount, startMatch, takeName } from '../session.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { chips, form } from '../ui/forms.js';
import { recall, remember } from '../ui/storage.js';
import { t } from '../words/words.js';
import { newcomerField, passcodeField } from './fields.js';

/**
 * @import {Game, Listed} from '../client/types.js'
 * @typedef {Record<string, string>} Answers
 * @typedef {{name: string, legend: string, options: import('../ui/forms.js').Option[], usual?: string,
 *   key?: string}} Question Its last answer is kept under `key`, or else its name.
 * @typedef {{questions: Question[], terms(answers: Answers): Listed & {seat?: number}}} GameForm
 * @typedef {'self' | 'computer' | 'friend' | 'stranger'} Rival
 *
 * @typedef {object} Setup How a game for two is set up.
 * @property {import('../words/packs.js').Key} label Its name in a choice of games.
 * @property {import('../words/packs.js').Key} inviteTitle
 * @property {(rival: Rival) => GameForm} form
 * @property {(fields: Listed & Record<string, unknown>) => Promise<unknown>} create
 */

/** @type {Record<Game, Setup>} */
const SETUPS = {
  gomoku: { label: 'gomoku', inviteTitle: 'play_friend', form: gomokuForm, create: startMatch },
  match3: {
    label: 'mode.duel',
    inviteTitle: 'mode.duel',
    form: duelForm,
    create: (fields) => startMatch3(fields.options, fields),
  },
};

/** @param {string} game */
export function setupOf(game) {
  if (!Object.hasOwn(SETUPS, game)) throw new Error(`The game ${game} has no form.`);
  return SETUPS[/** @type {Game} */ (game)];
}

/** The game that a form was last sent with, or else the first. @param {string} key */
export const lastGame = (key) => GAMES.find((game) => game === recall('forms')[key]) ?? GAMES[0];

/** @param {Answers} answers */
export const rememberAnswers = (answers) => remember('forms', { ...recall('forms'), ...answers });

/** @param {Question} question @param {(value: string) => void} [onPick] */
export const ask = ({ name, key = name, legend, options, usual }, onPick) =>
  chips(name, legend, options, recall('forms')[key] ?? usual, onPick);

/** @param {string} name @param {'casual' | 'rated'} usual @returns {Question} */
export const stakes = (name, usual) => ({
  name,
  legend: t('stakes'),
  options: [
    { value: 'casual', label: t('casual'), hint: t(hasAccount() ? 'casual.hint' : 'casual.guest') },
    { value: 'rated', label: t('rated'), hint: t('rated.hint'), disabled: !hasAccount() },
  ],
  usual,
});

/** @param {string} name @returns {Question} */
export const whichGame = (name) => ({
  name,
  legend: t('game'),
  options: GAMES.map((value) => ({ value, label: t(setupOf(value).label) })),
});

/** @returns {Question} */
const audience = () => ({
  name: 'audience',
  legend: t('audience'),
  options: [
    { value: 'private', label: t('private'), hint: t('private.hint') },
    { value: 'public', label: t('public'), hint: t('public.hint') },
  ],
});

/**
 * @param {string} title @param {import('../ui/dom.js').Child[]} fields @param {string} verb
 * @param {(answers: Answers, passcode?: string) => Promise<unknown>} start
 */
function open(title, fields, verb, start) {
  const submit = async (/** @type {Answers} */ { name, passcode, ...answers }) => {
    rememberAnswers(answers);
    await takeName(name);
    await start(answers, passcode || undefined);
    dialog.close();
  };
  const dialog = openDialog(title, form(fields, verb, submit));
}

const askAll = (/** @type {Question[]} */ questions) => questions.map((each) => ask(each));

export function openLocalForm() {
  const { questions, terms } = gomokuForm('self');
  open(t('play_here'), askAll(questions), t('start'), (answers) =>
    startMatch({ ...terms(answers), opponent: 'self' }),
  );
}

/** @param {Game} game */
export function openInviteForm(game) {
  const setup = setupOf(game);
  const { questions, terms } = setup.form('friend');
  const fields = [
    ...askAll(questions.slice(0, -2)),
    h('div', 'pair', askAll([...questions.slice(-2), stakes('stakes', 'casual'), audience()])),
    h('div', 'row', newcomerField(), passcodeField(false)),
  ];
  open(t(setup.inviteTitle), fields, t('create_invite'), (answers, passcode) => {
    const rated = answers.stakes === 'rated';
    return setup.create({
      ...terms(answers),
      rated,
      public: answers.audience === 'public',
      passcode,
    });
  });
}

export function openSeekForm() {
  const formOf = (/** @type {string} */ game) => setupOf(game).form('stranger');
  const questions = h('div', 'stack');
  const dealt = h('p', 'hint', t('seek.dealt'));
  const drawSeat = () => {
    const isRated = !!stake.querySelector('[value=rated]:checked');
    const seat = questions.querySelector('[name=seat]')?.closest('fieldset');
    if (seat) seat.hidden = seat.disabled = isRated;
    dealt.hidden = !seat || !isRated;
  };
  const stake = ask(stakes('seek_stakes', 'rated'), drawSeat);
  const draw = (/** @type {string} */ game) => {
    questions.replaceChildren(...askAll(formOf(game).questions), dealt);
    drawSeat();
  };
  draw(lastGame('game'));
  const fields = [
    h('div', 'pair', ask(whichGame('game'), draw), stake),
    questions,
    newcomerField(),
  ];
  open(t('seek.custom'), fields, t('seek.post'), (answers) =>
    startSeeking({
      ...formOf(answers.game).terms(answers),
      rated: answers.seek_stakes === 'rated',
    }),
  );
}
