// Quick pairing: one click on a clock, or on the duel.
import { ruleOptions } from '../gomoku/new_game.js';
import { balancedOpening, describeClock } from '../gomoku/terms.js';
import { ask, openSeekForm, rememberAnswers, stakes } from '../match/new_match.js';
import { hasAccount, isMe } from '../session.js';
import { button, fill, h } from '../ui/dom.js';
import { complain } from '../ui/notify.js';
import { accountDialogs } from '../ui/parts.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';
import { search, startSeeking, stopSeeking } from './seeking.js';

/** @import {Listed, Lobby} from '../client/types.js' */

const CLOCKS = /** @type {const} */ ([
  ['bullet', { initial_ms: 60_000, increment_ms: 2000 }],
  ['blitz', { initial_ms: 180_000, increment_ms: 2000 }],
  ['blitz', { initial_ms: 300_000, increment_ms: 3000 }],
  ['rapid', { initial_ms: 600_000, increment_ms: 5000 }],
]);
const DUEL = { mode: 'duel', moves: 20, time_limit_ms: 300_000 };

/** Whether `whole` has all that `part` has: the server fills in defaults. @type {(whole: any, part: any) => boolean} */
const includes = (whole, part) =>
  part instanceof Object
    ? Object.entries(part).every(([key, value]) => includes(whole?.[key], value))
    : whole === part;

/** @param {Listed} terms */
const isSought = (terms) => !!search?.fields.quick && includes(search.fields, terms);

/** @param {string} label @param {string} note @param {string} title @param {() => Listed} termsNow */
function tile(label, note, title, termsNow) {
  const toggle = () => {
    const terms = termsNow();
    if (isSought(terms)) stopSeeking();
    else startSeeking({ ...terms, quick: true }).catch(complain);
  };
  const count = h('span', 'count');
  const element = button([h('strong', '', label), ' ', h('small', '', note), count], toggle, {
    class: 'quick-tile',
    title,
  });
  /** @param {Lobby} [lobby] */
  const draw = (lobby) => {
    const terms = termsNow();
    const seeks = Object.values(lobby?.seeks ?? {});
    const n = seeks.filter((seek) => !isMe(seek.player) && includes(seek, terms)).length;
    fill(count, n > 0 && t('seek.count', { n }));
    element.setAttribute('aria-pressed', String(isSought(terms)));
  };
  return { element, draw };
}

/** @param {() => void} redraw */
export function quickCard(redraw) {
  /** @param {import('../match/new_match.js').Question} question */
  const choice = (question) =>
    ask(question, (value) => {
      rememberAnswers({ [question.name]: value });
      redraw();
    });
  const picked = (/** @type {Element} */ group) =>
    group.querySelector(':checked')?.getAttribute('value');
  const rule = choice({ name: 'quick_rule', legend: t('rule'), options: ruleOptions() });
  const stake = choice(stakes('quick_stakes', 'rated'));
  const isRated = () => picked(stake) === 'rated';
  const board = () => ({ rule: picked(rule), size: 15 });
  const opening = () => (isRated() ? balancedOpening(board()) : 'free');
  const openingNote = h('p', 'hint');
  const tiles = CLOCKS.map(([pace, clock]) => {
    const { label, hint } = describeClock(clock);
    return tile(label, t(`pace.${pace}`), hint, () => ({
      game: 'gomoku',
      options: { ...board(), opening: opening(), clock },
      rated: isRated(),
    }));
  });
  const duel = tile(t('match3'), t('quick.duel'), t('mode.duel.hint'), () => ({
    game: 'match3',
    options: DUEL,
    rated: isRated(),
  }));
  duel.element.classList.add('wordy', 'duel');
  const custom = button(
    [h('strong', '', t('custom')), ' ', h('small', '', t('custom.hint'))],
    openSeekForm,
    'quick-tile wordy',
  );
  const register = async () => (await accountDialogs()).openRegister();
  const element = h(
    'section',
    'card quick',
    h(
      'div',
      'card-head',
      h('h2', '', t('quick')),
      hasAccount() ? stake : taskButton(t('quick.register'), register, 'linkish'),
    ),
    rule,
    h(
      'div',
      'quick-tiles',
      tiles.map((each) => each.element),
      duel.element,
      custom,
    ),
    openingNote,
  );
  /** @param {Lobby} [lobby] */
  const draw = (lobby) => {
    for (const each of [...tiles, duel]) each.draw(lobby);
    const values = { opening: t(`opening.${opening()}`) };
    fill(openingNote, isRated() ? t('quick.balanced', values) : t('quick.free'));
  };
  return { element, draw };
}
