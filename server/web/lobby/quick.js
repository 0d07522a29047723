// Quick pairing: one click on a tile.
import { registerButton } from '../account/dialogs.js';
import { GAMES } from '../games/index.js';
import { isBlocked } from '../session/me.js';
import { hasAccount, isMe } from '../session/session.js';
import { button, fill, h } from '../ui/dom.js';
import { ask, rememberAnswers } from '../ui/forms.js';
import { t } from '../ui/i18n.js';
import { taskButton } from '../ui/tasks.js';
import { openSeekForm, stakes } from './new_match.js';
import { cancelSeek, liveSeeks, seekQuickly } from './seeking.js';

/** @import {Listed, Lobby, Seek} from '../client/types.js' */

/** Whether `whole` has all that `part` has: the server fills in defaults. @type {(whole: any, part: any) => boolean} */
const includes = (whole, part) =>
  part instanceof Object
    ? Object.entries(part).every(([key, value]) => includes(whole?.[key], value))
    : whole === part;

/** @param {Listed} terms */
const ownSeek = (terms) => liveSeeks().find(([, seek]) => seek.quick && includes(seek, terms))?.[0];

/** @param {string} game @param {import('../match/game.js').QuickTile} tile @param {() => boolean} isRated */
function quickTile(game, { label, note, title, kind = '', options }, isRated) {
  const terms = (rated = isRated()) => ({ game, options: options(rated), rated });
  const toggle = () => {
    const id = ownSeek(terms());
    return id ? cancelSeek(id) : seekQuickly(terms());
  };
  /** @param {Seek} seek */
  const wouldMeet = (seek) => {
    if (isMe(seek.player) || isBlocked(seek.player)) return false;
    const isMixed = isRated() ? !seek.player.account : !hasAccount() && seek.or_casual;
    return includes(seek, terms(isMixed ? !isRated() : isRated()));
  };
  const count = h('span', 'count');
  const element = taskButton([h('strong', '', label), ' ', h('small', '', note), count], toggle, {
    class: `quick-tile ${kind}`,
    title,
  });
  /** @param {Lobby} [lobby] */
  const draw = (lobby) => {
    const n = Object.values(lobby?.seeks ?? {}).filter(wouldMeet).length;
    fill(count, n > 0 && t('seek.count', { n }));
    element.setAttribute('aria-pressed', String(!!ownSeek(terms())));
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
    () => openSeekForm(),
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
    fill(
      hints,
      [...games.map((game) => game.hint?.()), isRated() && t('quick.or_casual')]
        .filter(Boolean)
        .join(' '),
    );
  };
  return { element, draw };
}
