import { keep, withPledge } from '../match/pledge.js';
import { startMatch } from '../session.js';
import { toast } from '../ui/notify.js';
import { t } from '../words/words.js';

/** @param {Record<string, unknown>} options @param {Record<string, unknown>} [fields] Of `create`. */
export const startMatch3 = (options, fields) =>
  withPledge(async (pledge, daily) => {
    const { match, resumed } = await startMatch({ ...fields, game: 'match3', options, ...pledge });
    if (resumed) toast(t('daily.resumed'));
    else keep({ key: match, ...pledge, daily });
  });
