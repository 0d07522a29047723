// The audit log.
import { timeText } from '../ui/dates.js';
import { h } from '../ui/dom.js';
import { lookUp } from '../ui/i18n.js';
import { paged } from './admin.js';
import { t } from './i18n.js';
import { dotted, periodText, playerLink, section } from './parts.js';

/** @param {import('./types.js').Act} act */
export function actRow(act) {
  const { at, moderator, command, player, message, reason, duration_ms, address_ms, refunded } =
    act;
  const details = [
    timeText(at),
    h(
      'bdi',
      '',
      moderator ? t('mod.by', { name: moderator.name || t('deleted_player') }) : t('mod.by_token'),
    ),
    duration_ms
      ? periodText(duration_ms)
      : ['ban', 'mute'].includes(command) && t('mod.until_lifted'),
    act.address_banned && address_ms && t('mod.address.for', { time: periodText(address_ms) }),
    refunded !== undefined && t('mod.refunded', { n: refunded }),
    act.case && h('a', { href: `#/console/case/${act.case}` }, t('mod.case')),
    act.match && h('a', { href: `#/console/game/${act.match}` }, t('game')),
  ];
  return h(
    'li',
    'act-row',
    h('p', 'versus', lookUp(`act.${command}`) ?? command, player && [' · ', playerLink(player)]),
    message && h('blockquote', { dir: 'auto' }, message),
    reason && h('p', { dir: 'auto' }, reason),
    h('small', '', dotted(details)),
  );
}

/** @returns {Promise<import('./types.js').Page>} */
export async function auditPage() {
  const { list, more } = await paged('audit', {}, ({ acts }) => acts.map(actRow));
  return { title: t('mod.audit'), content: [section(t('mod.newest'), list, more)] };
}
