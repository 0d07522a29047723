// What a moderator can do, and the one dialog that does it.
import { uniqueKey } from '../client/connection.js';
import { DAY_MS } from '../ui/dates.js';
import { openDialog } from '../ui/dialogs.js';
import { button, h } from '../ui/dom.js';
import { chips, form, textArea, textField } from '../ui/forms.js';
import { toast } from '../ui/notify.js';
import { nameText } from '../ui/player.js';
import { admin } from './admin.js';
import { t } from './i18n.js';
import { periodText } from './parts.js';

/**
 * @import {Player} from '../client/types.js'
 * @typedef {keyof typeof FIELDS} Command
 */

const DAYS = [DAY_MS, 7 * DAY_MS, 30 * DAY_MS];

/** @param {number[]} lengths */
const periods = (lengths) => lengths.map((ms) => ({ value: String(ms), label: periodText(ms) }));

function durationField() {
  const options = [...periods([DAY_MS / 24, ...DAYS]), { value: '', label: t('mod.until_lifted') }];
  return chips('duration_ms', t('mod.duration'), options, String(DAY_MS));
}

function addressField() {
  const timed = periods(DAYS).map((option) => ({ ...option, hint: t('mod.address.hint') }));
  return chips('address_ms', t('mod.address'), [{ value: '', label: t('mod.no') }, ...timed], '');
}

const refundField = () =>
  h('label', 'switch', h('input', { type: 'checkbox', name: 'refund' }), t('mod.refund'));

/** What each act asks for, besides its reason. */
const FIELDS = {
  warn: () => [textArea(t('mod.message'), { name: 'message', required: true })],
  mute: () => [durationField()],
  unmute: () => [],
  ban: () => [durationField(), addressField(), refundField()],
  unban: () => [],
  rename: () => [textField(t('mod.new_name'), { name: 'name' })],
  reset_password: () => [],
  resolve: () => [],
};

/** A form's answers as a request's fields. @param {Record<string, string>} answers */
const fieldsOf = (answers) =>
  Object.fromEntries(
    Object.entries(answers)
      .filter(([, text]) => text)
      .map(([name, text]) => [
        name,
        name === 'refund' || (name.endsWith('_ms') ? Number(text) : text),
      ]),
  );

/** @param {{player: Player, code?: string, refunded?: number, address_banned?: boolean}} reply */
function showOutcome({ player, code, refunded, address_banned }) {
  if (code) {
    const advice = h('p', '', t('mod.code', { name: nameText(player) }));
    const dialog = openDialog(t('recovery.code'), advice, h('code', 'recovery-code', code));
    return dialog.classList.add('small', 'lasting');
  }
  const lines = [
    t('mod.done'),
    refunded !== undefined && `${t('mod.refunded', { n: refunded })}`,
    address_banned === false && t('mod.address.unknown'),
  ];
  toast(lines.filter(Boolean).join(' · '));
}

/**
 * @param {Command} command @param {Player} player @param {() => void} done
 * @param {Record<string, string>} [target] What it acts on, if that is not the player.
 */
export function actButton(command, player, done, target = { player: player.id }) {
  const label = t(`act.${command}`);
  const open = () => {
    // The same answers keep their key, so that sending them again after a failure is safe.
    let key = uniqueKey();
    const send = async (/** @type {Record<string, string>} */ answers) => {
      const reply = await admin(command, { ...fieldsOf(answers), ...target, key });
      dialog.close();
      showOutcome(reply);
      done();
    };
    const fields = [
      h('p', 'hint', t(`act.${command}.hint`)),
      ...FIELDS[command](),
      textField(t('mod.reason'), { name: 'reason', required: true, maxlength: 500 }),
    ];
    const dialog = openDialog(
      t('mod.act_on', { act: label, name: nameText(player) }),
      form(fields, label, send, { not_found: 'mod.gone' }),
    );
    dialog.classList.add('act');
    if (command === 'ban') dialog.querySelector('.primary')?.classList.replace('primary', 'danger');
    dialog.addEventListener('input', () => {
      key = uniqueKey();
    });
  };
  return button(label, open, command === 'ban' ? 'danger' : command === 'resolve' ? 'primary' : '');
}
