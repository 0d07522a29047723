// What a player may ask for in any game: offers, claims and the ways to end.

import { connection } from '../session.js';
import { confirmed } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { taskButton } from '../ui/tasks.js';
import { explain, t } from '../words/words.js';
import { nameOf } from './layout.js';
import { keep, pledgeTo, retract, withPledge } from './pledge.js';

/**
 * @import {Table} from './table.js'
 * @import {IconName} from '../ui/icons.js'
 */

/** @param {IconName} name @param {string} label @param {() => Promise<unknown>} task */
export const tool = (name, label, task, disabled = false) =>
  taskButton([icon(name), label], task, { class: 'tool', disabled });

/** What it costs to leave before both have moved. @param {Table} table */
const earlyExitCost = ({ state }) => state.paired && state.abortable && t('early_exit');

/** @param {Table} table */
export function abortTool(table) {
  const abort = async () => {
    const cost = earlyExitCost(table);
    if (!cost || (await confirmed(t('abort.ask'), t('abort'), cost)))
      await table.act({ type: 'abort' });
  };
  return table.state.abortable && tool('close', t('abort'), abort);
}

/** @param {Table} table */
export function resignTool(table) {
  const { seats, rated, abortable } = table.state;
  // Resigning would only call it off.
  if (rated && abortable) return undefined;
  const solo = seats.length === 1;
  const label = t(solo ? 'end_game' : 'resign');
  const question = t(solo ? 'end_game.ask' : 'resign.ask');
  return tool(
    'flag',
    label,
    async () =>
      (await confirmed(question, label, earlyExitCost(table))) && table.act({ type: 'resign' }),
  );
}

/** @param {Table} table */
export function offerText({ state, mine }) {
  const { offer } = state;
  if (!offer) return '';
  const values = { name: nameOf(state, offer.by), n: offer.removes?.length ?? 0 };
  if (mine.includes(offer.by)) return t(`asked.${offer.kind}`);
  return t(offer.removes?.length === 0 ? 'asks.takeback.step' : `asks.${offer.kind}`, values);
}

/** @param {Table} table */
export function offerBox(table) {
  const { offer } = table.state;
  if (!offer) return undefined;
  /** @param {'accept' | 'decline' | 'withdraw'} type */
  const answer = (type) => {
    const send = () => {
      const nonce = type === 'accept' ? pledgeTo(`after ${table.id}`, offer.commitment) : undefined;
      if (type === 'withdraw') table.withdrawn = offer.id;
      return table.act({ type, offer: offer.id, nonce });
    };
    return taskButton(t(type), send, {
      class: type === 'accept' && 'primary',
      'data-offer': offer.id,
    });
  };
  const answers = table.mine.includes(offer.by)
    ? [answer('withdraw')]
    : [answer('accept'), answer('decline')];
  return h(
    'div',
    'notice',
    h('p', '', offerText(table)),
    table.mine.length > 0 && h('div', 'row', answers),
  );
}

/** @param {Table} table */
async function offerRematch(table) {
  const key = `after ${table.id}`;
  const offer = { type: 'offer', kind: 'rematch' };
  if (!table.state.position.commitment) return table.act(offer);
  table.refusal = '';
  await withPledge((pledge) => {
    keep({ key, ...pledge });
    return connection.act(table.id, { ...offer, ...pledge }).catch((error) => {
      retract(({ nonce }) => nonce === pledge.nonce);
      throw error;
    });
  }).then(
    // If two offers crossed, the match has the other player's secret, not the one pledged here.
    () =>
      table.rival &&
      !table.rival.level &&
      table.state.rematch &&
      retract((note) => note.key === key),
    (error) => table.refuse(explain(error)),
  );
}

/** @param {Table} table @param {boolean} stressed */
export function rematchButton(table, stressed) {
  const { state, mine } = table;
  if (state.rematch) return h('a', { class: 'button', href: `#${state.rematch}` }, t('rematch.go'));
  if (mine.length === 0 || state.offer || state.position.daily) return undefined;
  const label = t(state.seats.length === 1 ? 'play_again' : 'rematch');
  return taskButton(label, () => offerRematch(table), stressed ? 'primary' : '');
}
