// Making a study: empty, or from a match, pasted text or a file.
import { uniqueKey } from '../client/connection.js';
import { connection } from '../session/session.js';
import { byId } from '../ui/dom.js';
import { showError, toast } from '../ui/notify.js';
import { t } from './i18n.js';
import { reword } from './refusals.js';

/**
 * @import {Step} from './types.js'
 * @typedef {{match?: string, text?: string, file?: File, rule?: string, size?: number,
 *   game?: number}} Source
 */

const PIECE_BYTES = 9000;
const MAX_FILE_BYTES = 1 << 20;
const MAX_UPLOADS = 3;

/** @type {{study: string, source: Source, games: number} | undefined} */
let latest;

/** Where a study came from, if it is the last that this tab made. @param {string} study */
export const originOf = (study) => (latest?.study === study ? latest : undefined);

/** @param {File} file */
async function upload(file) {
  if (file.size === 0 || file.size > MAX_FILE_BYTES) throw { reason: 'file_size' };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const pieces = [];
  for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES) {
    const data = btoa(String.fromCharCode(...bytes.subarray(offset, offset + PIECE_BYTES)));
    pieces.push(connection.request('upload', { offset, data }));
  }
  await Promise.all(pieces);
}

/** @param {Source} source @returns {Promise<{study: string, games: number}>} */
async function create({ file, ...fields }) {
  const key = uniqueKey();
  for (let tries = 1; ; tries++) {
    try {
      if (file) await upload(file);
      // The end of a name tells the format.
      const name = file && [...file.name].slice(-16).join('');
      return await connection.request('create_study', { ...fields, file: name, key });
    } catch (/** @type {any} */ error) {
      // An upload goes with its connection.
      if (error.code !== 'stale' || tries === MAX_UPLOADS) throw error;
    }
  }
}

/**
 * Makes a study and goes to it, unless the player has gone elsewhere by then.
 * @param {Source} source
 * @param {{at?: (line: Step[]) => Step | undefined, replace?: boolean}} [how] `replace` leaves the
 *   present address out of the history.
 */
export async function openStudy(source, { at, replace } = {}) {
  const from = location.hash;
  const { study, games } = await create(source).catch(reword('source'));
  const node = at?.(connection.topics.get(study)?.state.line ?? [])?.node;
  // Not awaited: the screen's `watch` is served after it.
  if (node) connection.request('edit', { study, command: 'go', node }).catch(showError);
  if (location.hash !== from) return connection.request('unwatch', { topic: study });
  latest = { study, source, games };
  location[replace ? 'replace' : 'assign'](`#${study}`);
}

/** @param {string} match @param {number} later How many moves follow the position to open at. */
export const openMatch = (match, later) =>
  openStudy({ match }, { at: (line) => line.at(-1 - later), replace: true });

/** @param {File} file */
export function openDropped(file) {
  toast(t('source.opening', { name: file.name }));
  return openStudy({ file }).then(() => byId('toast').replaceChildren(), showError);
}

/** @param {string} text @returns {Source} */
export function pasted(text) {
  const home = new URL('.', location.href).href;
  const path = text.startsWith(home) ? text.slice(home.length) : '';
  const match = /^(?:m\/|matches\/|(?:\?[^#]*)?#(?:\/replay\/)?)(\w+)(?:$|[/.?])/.exec(path)?.[1];
  if (match) return { match };
  const file = new File([text], 'pasted');
  return JSON.stringify(text).length + file.size > PIECE_BYTES ? { file } : { text };
}
