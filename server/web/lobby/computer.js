// The form for a game against a built-in level, or against a bot that is online.
import { gameOf } from '../games/index.js';
import { isBlocked } from '../session/me.js';
import { connection, follow, isMe } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { ask, chips, form, rememberAnswers } from '../ui/forms.js';
import { t } from '../ui/i18n.js';
import { playerTag } from '../ui/player.js';
import { recall } from '../ui/storage.js';
import { createMatch, lastGame, whichGame } from './new_match.js';
import { startSeeking } from './seeking.js';

/**
 * @import {Lobby, Player} from '../client/types.js'
 * @import {Answers, Question} from '../ui/forms.js'
 */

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
export const levelQuestion = () => ({
  name: 'level',
  legend: t('strength'),
  options: STRENGTHS.map((strength, index) => ({
    value: String(index + 1),
    label: String(index + 1),
    hint: t(`strength.${strength}`),
  })),
  usual: '2',
});

// Apart from the other forms' answers: practice with no clock must not become the next challenge.
const keyOf = (/** @type {string} */ game, /** @type {string} */ name) =>
  `computer ${game} ${name}`;

/** Undefined until the lobby has come. @param {string} game */
function onlineBots(game) {
  /** @type {Lobby | undefined} */
  const lobby = connection.topics.get('lobby')?.state;
  return (
    lobby &&
    Object.values(lobby.bots)
      .filter(({ player, games }) => games.includes(game) && !isBlocked(player) && !isMe(player))
      .map(({ player }) => player)
  );
}

/** Empty while no bot is online. @param {string} game @param {HTMLElement} levels Hidden for a bot. */
function opponentField(game, levels) {
  const element = h('div', 'opponents');
  /** @type {Player | undefined} */
  let picked;
  /** @type {string | undefined} */
  let drawn;
  const draw = () => {
    const online = onlineBots(game);
    const listed = JSON.stringify(online);
    if (!online || listed === drawn) return;
    // The picked one stays when it leaves, or Start would begin another game than was meant.
    const gone = picked && !online.some(({ id }) => id === picked?.id) ? [picked] : [];
    const bots = [...online, ...gone];
    const pick = (/** @type {string | undefined} */ id) => {
      picked = bots.find((bot) => bot.id === id);
      levels.hidden = !!picked;
    };
    pick(drawn ? picked?.id : recall('forms')[keyOf(game, 'bot')]);
    drawn = listed;
    const options = bots.map((player) => ({
      value: player.id,
      label: playerTag({ player }),
      hint: t(gone.includes(player) ? 'refused.bot_offline' : 'bot.hint'),
    }));
    const builtIn = { value: '', label: t('computer.name') };
    const hadFocus = element.matches(':focus-within');
    element.replaceChildren(
      bots.length > 0 ? chips('bot', t('opponent'), [builtIn, ...options], picked?.id, pick) : '',
    );
    if (hadFocus) element.querySelector(/** @type {'input'} */ (':checked'))?.focus();
  };
  draw();
  return { element, draw };
}

/** @param {string} game */
function computerFields(game) {
  const field = (/** @type {Question} */ question) =>
    ask({ ...question, key: keyOf(game, question.name) });
  const { questions } = gameOf(game).form('computer');
  const first = ['seat', 'size'].flatMap((name) => questions.filter((each) => each.name === name));
  const levels = h('div', 'strength', field(levelQuestion()));
  const opponents = opponentField(game, levels);
  const element = h(
    'div',
    'stack',
    opponents.element,
    levels,
    first.length > 0 && h('div', 'pair', first.map(field)),
    questions.filter((each) => !first.includes(each)).map(field),
  );
  return { element, draw: opponents.draw };
}

/** @param {Answers} answers */
async function play({ game, bot = '', ...answers }) {
  const kept = Object.entries({ ...answers, bot }).map(([key, value]) => [keyOf(game, key), value]);
  rememberAnswers({ ...Object.fromEntries(kept), computer: game });
  const terms = gameOf(game).form('computer').terms(answers);
  if (!bot) return createMatch({ ...terms, opponent: { bot: Number(answers.level) } });
  if (!onlineBots(game)?.some(({ id }) => id === bot)) throw { code: 'bot_offline' };
  return startSeeking({ ...terms, rated: false, to: bot });
}

/** @param {import('../match/game.js').Game} [game] */
export function openComputerForm(game = lastGame('computer')) {
  let shown = computerFields(game.id);
  const change = (/** @type {string} */ picked) => {
    const old = shown.element;
    shown = computerFields(picked);
    old.replaceWith(shown.element);
  };
  const { name, legend, options } = whichGame();
  const fields = [chips(name, legend, options, game.id, change), shown.element];
  const submit = (/** @type {Answers} */ answers) => play(answers).then(() => dialog.close());
  const refusals = { unavailable: 'computer.busy' };
  const dialog = openDialog(t('play_computer'), form(fields, t('start'), submit, refusals));
  const open = new AbortController();
  dialog.addEventListener('close', () => open.abort());
  connection.on('change', () => shown.draw(), open.signal);
  follow('lobby', open.signal).catch(() => {});
}
