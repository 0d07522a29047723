// A line that leads a newcomer through an opening in which the colours may change hands.
import { t } from '../words/words.js';
import { colorOfMove } from './board.js';
import { isMyTurn } from './prompts.js';

/** The most stones that each such opening places. @type {Record<string, number | undefined>} */
const STONES = { swap: 3, swap2: 5, soosyrv8: 6, taraguchi10: 6 };

/** @param {import('./prompts.js').GomokuTable} table */
export function guide(table) {
  const { options, position } = table.state;
  const { step, moves, actions, colors } = position;
  const { opening } = options;
  const stones = STONES[opening];
  if (!stones) return undefined;
  if (!step) {
    const isFresh = table.mine.length === 1 && moves.length <= stones + 1;
    return isFresh ? t('guide.over', { color: t(colors[table.mine[0]]) }) : undefined;
  }
  if (step.kind === 'choose' && step.declared) return t('guide.declared', { n: step.declared });
  if (!isMyTurn(table))
    return t('guide.opening', {
      opening: t(`opening.${opening}`),
      how: t(`opening.${opening}.hint`),
    });
  if (step.kind === 'place') {
    if (opening === 'taraguchi10') return t('guide.one', { n: moves.length + 1 });
    if (moves.length < 3) return t('guide.three');
    return t(opening === 'swap2' ? 'guide.two' : 'guide.fourth');
  }
  if (step.kind !== 'choose') return t(`guide.${step.kind}`);
  if (actions.includes('defer')) return t('guide.defer');
  if (actions.includes('declare')) return t('guide.ten');
  return t('guide.choose', { color: t(colorOfMove(moves.length)) });
}
