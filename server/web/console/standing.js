// A player's sanctions in force, and the acts that apply to them.
import { timeText } from '../ui/dates.js';
import { h } from '../ui/dom.js';
import { actButton } from './acts.js';
import { t } from './i18n.js';

/** @param {'banned' | 'muted'} kind @param {import('./types.js').Sanction} sanction */
const sanctionTag = (kind, sanction) =>
  sanction &&
  h(
    'span',
    'tag lost',
    sanction.until ? t(`mod.${kind}.until`, { time: timeText(sanction.until) }) : t(`mod.${kind}`),
  );

/** @param {import('./types.js').PlayerDetails} details @param {() => void} refresh */
export function standing({ player, moderator, banned, muted }, refresh) {
  if (player.deleted || player.level) return [];
  if (moderator) return [h('p', 'hint', t('mod.is_moderator'))];
  /** @type {(import('./acts.js').Command | false | null | undefined)[]} */
  const commands = [
    'warn',
    muted ? 'unmute' : 'mute',
    'rename',
    player.account && 'reset_password',
    banned && 'unban',
    'ban',
  ];
  return [
    (banned || muted) &&
      h('p', 'versus', sanctionTag('banned', banned), sanctionTag('muted', muted)),
    h(
      'div',
      'row acts',
      commands.map((command) => command && actButton(command, player, refresh)),
    ),
  ];
}
