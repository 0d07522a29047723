// The forms that ask for a match's terms. Each starts from the last answers.
import { rename } from '../account/names.js';
import { findGame, GAMES, gameOf } from '../games/index.js';
import { guestNameField, passcodeField } from '../match/invitation.js';
import { hasAccount, startMatch } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { ask, form, rememberAnswers } from '../ui/forms.js';
import { t } from '../ui/i18n.js';
import { nameText } from '../ui/player.js';
import { recall } from '../ui/storage.js';
import { startSeeking } from './seeking.js';

/**
 * @import {Listed, Player} from '../client/types.js'
 * @import {Game} from '../match/game.js'
 * @import {Answers, Question} from '../ui/forms.js'
 */

/** @param {Listed & Record<string, unknown>} fields */
export const createMatch = (fields) => (gameOf(fields.game).create ?? startMatch)(fields);

/** The game that a form was last sent with, or else the first. @param {string} key */
export const lastGame = (key) => findGame(recall('forms')[key]) ?? GAMES[0];

/** @param {string} name @param {'casual' | 'rated'} usual @returns {Question} */
export const stakes = (name, usual, mayBeRated = hasAccount()) => ({
  name,
  legend: t('stakes'),
  options: [
    { value: 'casual', label: t('casual'), hint: t(mayBeRated ? 'casual.hint' : 'casual.guest') },
    { value: 'rated', label: t('rated'), hint: t('rated.hint'), disabled: !mayBeRated },
  ],
  usual,
});

/** @returns {Question} */
export const whichGame = () => ({
  name: 'game',
  legend: t('game'),
  options: GAMES.map((game) => ({ value: game.id, label: game.form('stranger').name })),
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
    await rename(name);
    await start(answers, passcode || undefined);
    dialog.close();
  };
  const dialog = openDialog(title, form(fields, verb, submit));
}

const askAll = (/** @type {Question[]} */ questions) => questions.map((each) => ask(each));

/** @param {Game} game */
export function openLocalForm(game) {
  const { questions, terms } = game.form('self');
  open(t('play_here'), askAll(questions), t('start'), (answers) =>
    createMatch({ ...terms(answers), opponent: 'self' }),
  );
}

/** @param {Game} game */
export function openInviteForm(game) {
  const { inviteTitle, questions, terms } = game.form('friend');
  const fields = [
    ...askAll(questions.slice(0, -2)),
    h('div', 'pair', askAll([...questions.slice(-2), stakes('stakes', 'casual'), audience()])),
    h('div', 'row', guestNameField(), passcodeField(false)),
  ];
  open(inviteTitle, fields, t('create_invite'), (answers, passcode) => {
    const rated = answers.stakes === 'rated';
    const isPublic = answers.audience === 'public';
    return createMatch({ ...terms(answers), rated, public: isPublic, passcode });
  });
}

/** @param {Player} [rival] The one to challenge, or else anyone. */
export function openSeekForm(rival) {
  const formOf = (/** @type {string} */ game) => gameOf(game).form('stranger');
  const questions = h('div', 'stack');
  const seatHint = h('p', 'hint', t('seek.dealt'));
  const drawSeat = () => {
    const isRated = !!stake.querySelector('[value=rated]:checked');
    const seat = questions.querySelector('[name=seat]')?.closest('fieldset');
    if (seat) seat.hidden = seat.disabled = isRated;
    seatHint.hidden = !seat || !isRated;
  };
  const stake = ask(
    stakes('seek_stakes', 'rated', hasAccount() && (!rival || (!!rival.account && !rival.bot))),
    drawSeat,
  );
  const draw = (/** @type {string} */ game) => {
    questions.replaceChildren(...askAll(formOf(game).questions), seatHint);
    drawSeat();
  };
  draw(lastGame('game').id);
  const game = ask(whichGame(), draw);
  const fields = [rival?.bot ? game : h('div', 'pair', game, stake), questions, guestNameField()];
  const title = rival ? t('challenge.title', { name: nameText(rival) }) : t('seek.custom');
  open(title, fields, t(rival ? 'challenge.send' : 'seek.post'), (answers) =>
    startSeeking({
      ...formOf(answers.game).terms(answers),
      rated: answers.seek_stakes === 'rated',
      to: rival?.id,
    }),
  );
}
