import { lookUp } from '../ui/i18n.js';

/**
 * Gives a refusal other words, where the usual ones are about a game.
 * @param {'study' | 'stones' | 'source' | 'puzzle'} subject @returns {(error: any) => never}
 */
export const reword = (subject) => (error) => {
  const reason = `${subject}.${error.reason ?? error.code}`;
  if (lookUp(`refused.${reason}`)) error.reason = reason;
  throw error;
};
