// Quick pairing: one click on a tile.
import { registerButton } from '../account/dialogs.js';
import { GAMES } from '../games/index.js';
import { hasAccount, isMe } from '../session/session.js';
import { button, fill, h } from '../ui/dom.js';
import { ask, rememberAnswers } from '../ui/forms.js';
import { t } from '../ui/i18n.js';
import { showError } from '../ui/notify.js';
import { openSeekForm, stakes } from './new_match.js';
import { ownSeek, startSeeking, stopSeeking } from './seeking.js';

/** @import {Listed, Lobby} from '../client/types.js' */

/** Whether `whole` has all that `part` has: the server fills in defaults. @type {(whole: any, part: any) => boolean} */
const includes = (whole, part) =>
  part instanceof Object
    ? Object.entries(part).every(([key, value]) => includes(whole?.[key], value))
    : whole === part;

/** @param {Listed} terms */
const isSought = (terms) => !!ownSeek?.fields.quick && includes(ownSeek.fields, terms);

/** @param {string} game @param {import('../match/game.js').QuickTile} tile @param {() => boolean} isRated */
function quickTile(game, { label, note, title, kind = '', options }, isRated) {
  const termsNow = () => ({ game, options: options(), rated: isRated() });
  const toggle = () => {
    const terms = termsNow();
    if (isSought(terms)) stopSeeking();
    else startSeeking({ ...terms, quick: true }).catch(showError);
  };
  const count = h('span', 'count');
  const element = button([h('strong', '', label), ' ', h('small', '', note), count], toggle, {
    class: `quick-tile ${kind}`,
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
  /** @type {import('../match/game.js').Ask} */
  const askAndRedraw = (question) => {
    const element = ask(question, (value) => {
      rememberAnswers({ [question.name]: value });
      redraw();
    });
    return {
      element,
      answer: () => element.querySelector(':checked')?.getAttribute('value') ?? '',
    };
  };
  const stake = askAndRedraw(stakes('quick_stakes', 'rated'));
  const isRated = () => stake.answer() === 'rated';
  const games = GAMES.map((game) => ({ id: game.id, ...game.quickPairing(askAndRedraw, isRated) }));
  const tiles = games.flatMap((game) =>
    game.tiles.map((tile) => quickTile(game.id, tile, isRated)),
  );
  const hints = h('p', 'hint');
  const custom = button(
    [h('strong', '', t('custom')), ' ', h('small', '', t('custom.hint'))],
    openSeekForm,
    'quick-tile small-label',
  );
  const element = h(
    'section',
    'card quick',
    h(
      'div',
      'card-head',
      h('h2', '', t('quick')),
      hasAccount() ? stake.element : registerButton(t('quick.register'), 'linkish'),
    ),
    games.map((game) => game.choice),
    h(
      'div',
      'quick-tiles',
      tiles.map((each) => each.element),
      custom,
    ),
    hints,
  );
  /** @param {Lobby} [lobby] */
  const draw = (lobby) => {
    for (const each of tiles) each.draw(lobby);
    fill(hints, games.flatMap((game) => game.hint?.() ?? []).join(' '));
  };
  return { element, draw };
}
