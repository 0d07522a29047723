// What a player may ask for in any game: offers, claims and the ways to end.

import { isBlocked } from '../session/me.js';
import { forgetNonces, nonceFor, saveNonce, withCommitment } from '../session/nonces.js';
import { connection } from '../session/session.js';
import { confirmed } from '../ui/dialogs.js';
import { h, linkButton } from '../ui/dom.js';
import { explain, lookUp, t } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';
import { taskButton } from '../ui/tasks.js';
import { clockText } from './clock.js';
import { isBeginning, nameOf } from './layout.js';

/**
 * @import {State} from '../client/types.js'
 * @import {MatchModel} from './model.js'
 * @import {IconName} from '../ui/icons.js'
 */

/** @param {IconName} name @param {string} label @param {() => Promise<unknown>} task */
export const tool = (name, label, task, disabled = false) =>
  taskButton([icon(name), label], task, { class: 'tool', disabled });

/** What it costs to leave before both have moved. @param {MatchModel} match */
const earlyExitCost = ({ state }) => state.paired && state.abortable && t('early_exit');

/** @param {MatchModel} match */
export function abortTool(match) {
  const abort = async () => {
    const cost = earlyExitCost(match);
    if (!cost || (await confirmed(t('abort.ask'), t('abort'), cost)))
      await match.act({ type: 'abort' });
  };
  return match.state.abortable && tool('close', t('abort'), abort);
}

/** @param {MatchModel} match */
export function resignTool(match) {
  const { seats, rated, abortable } = match.state;
  // Resigning would only call it off.
  if (rated && abortable) return undefined;
  const solo = seats.length === 1;
  const label = t(solo ? 'end_game' : 'resign');
  const question = t(solo ? 'end_game.ask' : 'resign.ask');
  const resign = async () => {
    if (await confirmed(question, label, earlyExitCost(match))) await match.act({ type: 'resign' });
  };
  return tool('flag', label, resign);
}

/** @param {MatchModel} match */
export function offerText({ state, mine }) {
  const { offer } = state;
  if (!offer) return '';
  const values = { name: nameOf(state, offer.by), n: offer.removes?.length ?? 0 };
  if (mine.includes(offer.by)) return t(`asked.${offer.kind}`);
  return t(offer.removes?.length === 0 ? 'asks.takeback.step' : `asks.${offer.kind}`, values);
}

/**
 * What became of the offer that `before` had, unless the screen shows that anyway. The state gives no
 * cause, so only an offer that can't expire is said to be declined.
 * @param {MatchModel} match @param {State} before
 */
export function closedOfferText({ state, mine, answered }, { offer, status, position }) {
  if (!offer || state.offer || offer.id === answered || mine.length === 0) return '';
  if (state.rematch || state.status !== status) return '';
  const isMine = mine.includes(offer.by);
  const name = nameOf(state, 1 - mine[0]);
  if (JSON.stringify(state.position) === JSON.stringify(position))
    return isMine ? t(`closed.${offer.kind}`) : t('closed.theirs', { name });
  const playedOn =
    position.turn !== mine[0] && state.position.moves?.length > position.moves?.length;
  return isMine && playedOn ? t('closed.played_on', { name }) : '';
}

/** @param {MatchModel} match */
export function offerBox(match) {
  const { offer } = match.state;
  if (!offer) return undefined;
  /** @param {'accept' | 'decline' | 'withdraw'} type */
  const answer = (type) => {
    const send = () => {
      const nonce = type === 'accept' ? nonceFor(`after ${match.id}`, offer.commitment) : undefined;
      match.answered = offer.id;
      return match.act({ type, offer: offer.id, nonce });
    };
    return taskButton(t(type), send, {
      class: type === 'accept' && 'primary',
      'data-offer': offer.id,
    });
  };
  const answers = match.mine.includes(offer.by)
    ? [answer('withdraw')]
    : [answer('accept'), answer('decline')];
  return h(
    'div',
    'notice offer',
    h('p', '', offerText(match)),
    match.mine.length > 0 && h('div', 'row', answers),
  );
}

/** @param {MatchModel} match */
async function offerRematch(match) {
  const key = `after ${match.id}`;
  const offer = { type: 'offer', kind: 'rematch' };
  if (!match.state.position.commitment) return match.act(offer);
  match.refusal = '';
  try {
    await withCommitment((exchange) => {
      saveNonce({ key, ...exchange });
      return connection.act(match.id, { ...offer, ...exchange }).catch((error) => {
        forgetNonces(({ nonce }) => nonce === exchange.nonce);
        throw error;
      });
    });
  } catch (error) {
    return match.refuse(explain(error));
  }
  // If two offers crossed, the match has the other player's secret, not the one committed to here.
  if (match.rival && !match.rival.level && match.state.rematch)
    forgetNonces((saved) => saved.key === key);
}

/** @param {MatchModel} match @param {boolean} isPrimary */
export function rematchButton(match, isPrimary) {
  const { state, mine } = match;
  if (state.rematch) return linkButton(t('rematch.go'), `#${state.rematch}`);
  if (mine.length === 0 || state.offer || isBlocked(match.rival)) return undefined;
  const label = t(state.seats.length === 1 ? 'play_again' : 'rematch');
  return taskButton(label, () => offerRematch(match), isPrimary ? 'primary' : '');
}

/** Shown while the other player is away from a game that can be claimed. @param {MatchModel} match */
export function claimBox(match) {
  const { state, topic } = match;
  const { presence } = topic;
  if (!presence || !match.rival || !match.isPlaying) return undefined;
  const rival = 1 - match.mine[0];
  const { connected, claim_in_ms: wait } = presence.seats[rival];
  const name = nameOf(state, rival);
  if (wait === undefined) {
    const isLater = !connected && !isBeginning(state) && !state.options.clock?.days;
    return isLater && h('p', 'hint', lookUp(`claim.later.${state.game}`, { name }));
  }
  const left = wait - (performance.now() - presence.at);
  if (left > 0) {
    const time = left < 60_000 ? t('seconds', { n: Math.ceil(left / 1000) }) : clockText(left);
    return h('p', 'notice', t('claim.soon', { name, time }));
  }
  /** @param {'win' | 'draw'} as */
  const claim = (as, label = t(`claim.${as}`)) =>
    taskButton(label, () => match.act({ type: 'claim', as }), as === 'win' ? 'primary' : '');
  const claims =
    state.rated && state.abortable
      ? [claim('win', t('claim.abort'))]
      : [claim('win'), match.game.hasDraws && claim('draw')];
  return h('div', 'notice', h('p', '', t('claim.now', { name })), h('div', 'row', claims));
}
