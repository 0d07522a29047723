import { freshNonce, keep } from '../match/pledge.js';
import { connection, startMatch } from '../session.js';

/** @param {Record<string, unknown>} options @param {Record<string, unknown>} [fields] Of `create`. */
export async function startMatch3(options, fields) {
  const { commitment, daily } = await connection.request('commitment');
  const nonce = freshNonce();
  const key = await startMatch({ ...fields, game: 'match3', options, nonce });
  keep({ key, commitment, nonce, daily });
}
