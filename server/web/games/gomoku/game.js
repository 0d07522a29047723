import { button } from '../../ui/dom.js';
import { Board, colorOfMove, stoneBadge } from './board.js';
import { locales, t } from './i18n.js';
import { form, quickPairing } from './new_game.js';
import { createView } from './play.js';
import { createReplay } from './replay.js';
import { balancedOpening, ruleOptions, summary, terms } from './terms.js';

/** @type {import('../../match/game.js').Game} */
export const gomoku = {
  id: 'gomoku',
  locales,
  card({ invite, local }) {
    const board = new Board(13);
    board.draw({ moves: 'g7 h8 f8 h6 h7 f7 e8 i7 g8 j8 d8 c8 g6 k6 e6'.split(' ') });
    return {
      title: t('gomoku'),
      pitch: t('gomoku.pitch'),
      art: board.element,
      buttons: [button(t('play_friend'), invite, 'primary'), button(t('play_here'), local)],
    };
  },
  summary,
  terms,
  pools: () => ruleOptions().map(({ value, label }) => ({ value, label })),
  form,
  quickPairing,
  createView,
  createReplay,
  picture({ options, position }, isSmall) {
    const board = new Board(options.size);
    board.draw({ moves: position.moves, line: position.line, numbers: !isSmall });
    return board.element;
  },
  seat: ({ position }, seat) => ({ badge: stoneBadge(position.colors[seat]) }),
  hasDraws: true,
  sideName: (seat) => t(colorOfMove(seat)),
  ratedOptions: (options) => ({ opening: balancedOpening(options) }),
};
