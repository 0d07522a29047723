// Admin requests, and lists that fetch a page at a time.
import { connection } from '../session/session.js';
import { h } from '../ui/dom.js';
import { taskButton } from '../ui/tasks.js';
import { t } from './i18n.js';

/** @param {string} command @param {Record<string, unknown>} [fields] */
export const admin = (command, fields) => connection.request('admin', { ...fields, command });

/**
 * Resolves to the first reply, a list of its rows, and a button that adds older ones.
 * @param {string} command @param {Record<string, unknown>} fields
 * @param {(reply: any) => HTMLElement[]} rowsOf
 */
export async function paged(command, fields, rowsOf) {
  const reply = await admin(command, fields);
  let before = reply.next;
  const list = h('ul', 'rows', rowsOf(reply));
  const load = async () => {
    const older = await admin(command, { ...fields, before });
    const rows = rowsOf(older);
    list.append(...rows);
    before = older.next;
    more.hidden = before === null;
    rows[0]?.querySelector('a')?.focus();
  };
  const more = taskButton(t('mod.older'), load, { class: 'bare more', hidden: before === null });
  return { reply, list, more };
}
