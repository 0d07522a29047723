// Reporting a player to the moderators.
import { connection } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, h } from '../ui/dom.js';
import { chips, form, textArea } from '../ui/forms.js';
import { t } from '../ui/i18n.js';
import { toast } from '../ui/notify.js';
import { nameText } from '../ui/player.js';

/** @import {Player} from '../client/types.js' */

const REASONS = /** @type {const} */ (['cheating', 'abuse', 'other']);

/**
 * @param {Player} player @param {string} [match]
 * @param {string} [line] Of its chat. It is quoted, since the server keeps only the latest lines.
 */
export function openReport(player, match, line) {
  const reasons = REASONS.map((value) => ({ value, label: t(`report.${value}`) }));
  const fields = [
    chips('reason', t('report.reason'), reasons, line && 'abuse'),
    textArea(t('report.text'), { name: 'text' }, line && `“${line}” `),
    h('p', 'hint', t('report.kept')),
  ];
  const send = async (/** @type {Record<string, string>} */ values) => {
    await connection.request('report', { ...values, player: player.id, match });
    dialog.close();
    toast(t('report.done'));
  };
  const dialog = openDialog(
    t('report.title', { name: nameText(player) }),
    form(fields, t('report.send'), send, { not_found: 'refused.no_player' }),
  );
  dialog.classList.add('small');
}

/** @param {Player} player @param {string} [kind] Its class. @param {string} [match] */
export const reportButton = (player, kind, match) =>
  button(t('report'), () => openReport(player, match), kind);
