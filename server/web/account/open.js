// Opens the account dialogs, whose code is fetched when the first is wanted.
import { orReload } from '../session/http.js';
import { button } from '../ui/dom.js';
import { showError } from '../ui/notify.js';

/** @param {(dialogs: typeof import('./dialogs.js')) => void} open */
const load = (open) => orReload(import('./dialogs.js')).then(open, showError);

export const openMenu = () => load((dialogs) => dialogs.openMenu());
export const openLogin = () => load((dialogs) => dialogs.openLogin());
export const openRecovery = () => load((dialogs) => dialogs.openRecovery());
export const openDeletion = () => load((dialogs) => dialogs.openDeletion());

/** @param {string} [why] What the player was about to do that needs an account. */
export const openRegister = (why) => load((dialogs) => dialogs.openRegister(why));

/** @param {string} label @param {string} [kind] Its class. */
export const registerButton = (label, kind) => button(label, () => openRegister(), kind);
