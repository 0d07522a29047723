// The form that makes a tournament. It starts from the last answers.
import { openLogin, registerButton } from '../account/dialogs.js';
import { findGame, GAMES, gameOf } from '../games/index.js';
import { stakes } from '../lobby/new_match.js';
import { passcodeField } from '../match/invitation.js';
import { me } from '../session/me.js';
import { connection, hasAccount } from '../session/session.js';
import { sheet } from '../ui/cards.js';
import { DAY_MS } from '../ui/dates.js';
import { button, h } from '../ui/dom.js';
import { ask, chips, form, rememberAnswers, textField } from '../ui/forms.js';
import { setTitle } from '../ui/notify.js';
import { recall } from '../ui/storage.js';
import { t } from './i18n.js';
import { reword } from './model.js';
import { delayOptions, lengthOptions } from './words.js';

/** @import {Answers, Question} from '../ui/forms.js' */

const QUARTER_MS = 900_000;

// Apart from the other forms' answers: a club's clock must not become the next challenge.
const keyOf = (/** @type {string} */ name) => `event ${name}`;

/** @param {Question} question @param {(value: string) => void} [onPick] */
const field = (question, onPick) => ask({ ...question, key: keyOf(question.name) }, onPick);

/** @returns {Question} */
function whichSystem() {
  const amounts = {
    swiss: { name: 'rounds', label: t('rounds'), min: 1, max: 30, usual: 5 },
    round_robin: { name: 'cycles', label: t('cycles'), min: 1, max: 2, usual: 1 },
    arena: { name: 'minutes', label: t('arena.minutes'), min: 1, max: 720, usual: 45 },
  };
  const options = /** @type {const} */ (['swiss', 'round_robin', 'arena']).map((value) => ({
    value,
    label: t(`system.${value}`),
    hint: t(`system.${value}.hint`),
    amounts: [amounts[value]],
  }));
  return { name: 'system', legend: t('system'), options };
}

/** The server deals the seats, and every game has a clock. @param {string} game */
const gameFields = (game) =>
  gameOf(game)
    .form('stranger')
    .questions.filter(({ name }) => name !== 'seat')
    .map((each) =>
      field({ ...each, options: each.options.filter(({ value }) => value !== 'null') }),
    );

/** As a `datetime-local` field writes it. @param {number} ms */
const localTime = (ms) =>
  new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

function timeField() {
  const now = connection.now();
  return textField(t('starts.time'), {
    type: 'datetime-local',
    name: 'time',
    required: true,
    value: localTime((Math.round(now / QUARTER_MS) + 1) * QUARTER_MS),
    min: localTime(now + 60_000),
    max: localTime(now + 90 * DAY_MS),
  });
}

/** Those that mean something only with a start time. */
const timedFields = () => [
  field({
    name: 'break',
    legend: t('break'),
    options: lengthOptions([10, 30, 60, 300, 900]),
    usual: '30000',
  }),
  me().moderator &&
    chips('every', t('repeat'), lengthOptions([0, 3600, 86_400, 604_800], t('never')), undefined),
];

/** @param {HTMLElement} timed */
const moreFields = (timed) => [
  field({
    name: 'audience',
    legend: t('listing'),
    options: [
      { value: 'private', label: t('private'), hint: t('listing.private.hint') },
      { value: 'public', label: t('public'), hint: t('listing.public.hint') },
    ],
  }),
  field(stakes('stakes', 'casual')),
  passcodeField(false),
  field({ name: 'delay', legend: t('delay'), options: delayOptions() }),
  timed,
  h('label', 'switch', h('input', { type: 'checkbox', name: 'bots' }), t('bots.allow')),
];

/** For these two, the server gives a code and no reason. @param {any} error */
function blameTerms(error) {
  const field = error.code === 'bad_request' && /starts_at|arena/.exec(error.message);
  if (field) error.reason = field[0];
  return reword(error);
}

/** @param {Answers} answers */
async function create({ title, passcode, time, ...answers }) {
  rememberAnswers(
    Object.fromEntries(Object.entries(answers).map(([name, value]) => [keyOf(name), value])),
  );
  const amount = (/** @type {string} */ name) =>
    answers[name] ? Number(answers[name]) : undefined;
  const { game, options } = gameOf(answers.game).form('stranger').terms(answers);
  const fields = {
    name: title,
    system: answers.system,
    rounds: amount('system_rounds'),
    cycles: amount('system_cycles'),
    minutes: amount('system_minutes'),
    game,
    options,
    starts_at: time ? new Date(time).getTime() : undefined,
    public: answers.audience === 'public',
    rated: answers.stakes === 'rated',
    passcode: passcode || undefined,
    bots: 'bots' in answers,
    break_ms: amount('break'),
    delay_ms: amount('delay'),
    every_ms: amount('every') || undefined,
  };
  location.hash = (
    await connection.request('create_tournament', fields).catch(blameTerms)
  ).tournament;
}

function eventForm() {
  const [terms, when, timed] = [h('div', 'stack'), h('div', 'stack'), h('div', 'stack')];
  const drawTerms = (/** @type {string} */ game) => terms.replaceChildren(...gameFields(game));
  const drawStart = (/** @type {string} */ start) => {
    when.replaceChildren(...(start === 'time' ? [timeField()] : []));
    timed.replaceChildren(...(start === 'time' ? timedFields().filter((each) => !!each) : []));
  };
  const games = GAMES.map((game) => ({ value: game.id, label: game.form('stranger').name }));
  const starts = /** @type {const} */ (['hand', 'time']).map((value) => ({
    value,
    label: t(`starts.by_${value}`),
    hint: t(`starts.by_${value}.hint`),
  }));
  drawTerms((findGame(recall('forms')[keyOf('game')]) ?? GAMES[0]).id);
  const fields = [
    textField(t('event.name'), {
      name: 'title',
      required: true,
      maxlength: 60,
      pattern: '.*\\S.*',
    }),
    field(whichSystem()),
    field({ name: 'game', legend: t('game'), options: games }, drawTerms),
    terms,
    chips('start', t('starts'), starts, undefined, drawStart),
    when,
    h('details', '', h('summary', '', t('more')), h('div', 'stack', moreFields(timed))),
  ];
  return form(fields, t('organise.do'), create);
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export async function showOrganise(root, signal) {
  await connection.request('watch', { topic: 'me' });
  signal.throwIfAborted();
  setTitle(t('organise.title'));
  const content = hasAccount()
    ? eventForm()
    : [
        h('p', 'muted', t('organise.guest')),
        h('div', 'row', registerButton(t('register'), 'primary'), button(t('log_in'), openLogin)),
      ];
  root.className = 'organise';
  root.replaceChildren(sheet(h('h1', '', t('organise.title')), content));
}
