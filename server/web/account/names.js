// Why a name was refused. For a malformed one, the server gives a code and no reason.

import { connection, identified, takeName } from '../session/session.js';
import { t } from '../ui/i18n.js';
import { toast } from '../ui/notify.js';
import { recall } from '../ui/storage.js';

const MAX_CHARACTERS = 32;
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

const visible = (/** @type {string} */ name) => name.normalize('NFKC').replace(INVISIBLE, '');

/** @param {string} name */
function faultOf(name) {
  if ([...name.normalize()].length > MAX_CHARACTERS) return 'name_long';
  if (/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u.test(name)) return 'name_control';
  if ([...visible(name)].length < 2) return 'name_short';
  return /^guest-/i.test(visible(name)) ? 'name_guest' : 'name_bad';
}

/** Adds the reason to a refusal of this name. @param {string} name @returns {(error: any) => never} */
export const blameName = (name) => (error) => {
  if (error.code === 'bad_request' && error.message.includes('name')) error.reason = faultOf(name);
  throw error;
};

/** Renames the guest, unless the field was left empty. */
export const rename = (name = '') => takeName(name).catch(blameName(name));

/** Says so if the name that this browser remembers has been taken from its guest. @param {Promise<unknown>} hasTexts */
export async function reportLostName(hasTexts) {
  const old = recall('name');
  await Promise.all([identified, hasTexts]);
  const name = connection.player?.name ?? '';
  if (old && !old.startsWith('guest-') && name.startsWith('guest-'))
    toast(t('name.lost', { old, name }));
}
