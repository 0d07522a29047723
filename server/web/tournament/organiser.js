// What the organiser may do.
import { confirmed, openDialog } from '../ui/dialogs.js';
import { button, h } from '../ui/dom.js';
import { chips, form, textArea } from '../ui/forms.js';
import { nameText } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { t } from './i18n.js';
import { delayOptions, signOf } from './words.js';

/**
 * @import {Player} from '../client/types.js'
 * @import {Child} from '../ui/dom.js'
 * @import {EventModel} from './model.js'
 * @import {EventGame} from './types.js'
 */

/**
 * A command that can't be undone. Resolves to whether it was given.
 * @param {EventModel} event @param {'start' | 'end' | 'remove'} command @param {Player} [player]
 */
export async function askAndDirect(event, command, player) {
  const values = { name: nameText(player), n: event.state.entrants };
  const [question, cost] = [t(`direct.${command}.ask`, values), t(`direct.${command}.cost`)];
  const isWanted = await confirmed(question, t(`direct.${command}`), cost, t('cancel'));
  if (isWanted) await event.request('direct', { command, player: player?.id });
  return isWanted;
}

/**
 * @param {EventModel} event @param {'announce' | 'delay' | 'set_result'} command @param {Child[]} fields
 * @param {(answers: Record<string, string>) => object} fieldsOf Of the request.
 */
function openCommand(event, command, fields, fieldsOf) {
  const submit = async (/** @type {Record<string, string>} */ answers) => {
    await event.request('direct', { command, ...fieldsOf(answers) });
    dialog.close();
  };
  const verb = t(command === 'announce' ? 'direct.announce' : 'save');
  const dialog = openDialog(t(`direct.${command}`), form(fields, verb, submit));
  dialog.classList.add('small');
}

/** @param {EventModel} event @param {EventGame} game @param {Player[]} players By seat. */
export function openCorrection(event, { match, result }, players) {
  const [first, second] = players.map((player) => ({ name: nameText(player) }));
  /** @type {Record<string, [string, number | null, boolean]>} By the two seats' signs. */
  const results = {
    '1 0': [t('wins', first), 0, false],
    '= =': [t('drawn'), null, false],
    '0 1': [t('wins', second), 1, false],
    '+ -': [t('wins.forfeit', first), 0, true],
    '- +': [t('wins.forfeit', second), 1, true],
    '- -': [t('both_forfeit'), null, true],
  };
  const options = Object.entries(results).map(([value, [label]]) => ({ value, label }));
  const fields = [
    h(
      'div',
      'choose-result',
      chips('result', t('result'), options, `${signOf(result, 0)} ${signOf(result, 1)}`),
    ),
    h('p', 'hint', t('direct.set_result.hint')),
  ];
  openCommand(event, 'set_result', fields, (answers) => {
    const [, winner, forfeit] = results[answers.result];
    return { match, winner, forfeit };
  });
}

/** @param {EventModel} event */
export function organiserParts(event) {
  const { status, round, rounds, entrants, in_play, options, system, delay_ms } = event.state;
  const announce = () =>
    openCommand(
      event,
      'announce',
      [textArea(t('announcement'), { name: 'text', required: true, autofocus: true })],
      (answers) => answers,
    );
  const delay = () =>
    openCommand(
      event,
      'delay',
      [
        chips('delay', t('delay'), delayOptions(), String(delay_ms)),
        h('p', 'hint', t('direct.delay.hint')),
      ],
      (answers) => ({ delay_ms: Number(answers.delay) }),
    );
  const mustWait = in_play > 0 && !(system === 'round_robin' && options.clock?.days);
  const isOpen = status !== 'finished';
  return [
    h('h2', '', t('organiser')),
    status === 'waiting' &&
      taskButton(t('direct.start'), () => askAndDirect(event, 'start'), {
        class: 'primary',
        disabled: entrants < 2,
      }),
    status === 'waiting' && entrants < 2 && h('p', 'hint', t('refused.event.too_few_players')),
    status === 'playing' &&
      round < (rounds ?? 0) &&
      taskButton(
        t('direct.next_round', { n: round + 1 }),
        () => event.request('direct', { command: 'next_round' }),
        {
          class: 'primary',
          disabled: mustWait,
        },
      ),
    h(
      'div',
      'tools',
      button(t('direct.announce'), announce, 'tool'),
      isOpen && button(t('direct.delay'), delay, 'tool'),
      isOpen && taskButton(t('direct.end'), () => askAndDirect(event, 'end'), 'tool'),
    ),
    status !== 'waiting' && h('p', 'hint', t('organiser.hint')),
  ];
}
