// A tournament's terms in full, and its downloads.
import { summaryOf } from '../games/index.js';
import { termsList } from '../match/layout.js';
import { reportButton } from '../report/report.js';
import { fetchOrRefuse, saveFile } from '../session/http.js';
import { timeText } from '../ui/dates.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { t } from './i18n.js';
import { reword } from './model.js';
import { lengthText, systemText } from './words.js';

/** @import {EventModel} from './model.js' */

/** @param {EventModel} event */
export function openAbout({ id, state, isOrganiser }) {
  const { system, rated, starts_at, automatic, delay_ms, every_ms, organiser } = state;
  /** @param {string} label @param {string | false | 0 | null} value @param {string} [hint] */
  const term = (label, value, hint) => (value ? [{ label, value, hint }] : []);
  const list = [
    term(t('system'), systemText(state), t(`system.${system}.hint`)),
    term(t('game'), summaryOf(state), t('no_show.hint')),
    term(t('stakes'), t(rated ? 'rated' : 'casual'), t(rated ? 'rated.hint' : 'casual.hint')),
    term(t('starts'), starts_at && timeText(starts_at)),
    term(t('break.short'), automatic && system !== 'arena' && lengthText(state.break_ms)),
    term(
      t('listing'),
      t(state.public ? 'public' : 'private'),
      state.bots ? t('bots.allowed') : undefined,
    ),
    term(t('direct.delay'), delay_ms && lengthText(delay_ms), t('delay.hint')),
    term(t('repeat'), every_ms && lengthText(every_ms)),
  ].flat();
  openDialog(
    state.name,
    termsList({ title: '', summary: '', list }),
    organiser &&
      h(
        'p',
        'versus',
        h('span', 'muted', t('organiser')),
        playerTag({ player: organiser }, true),
        !isOrganiser && !organiser.deleted && reportButton(organiser, 'linkish', id),
      ),
  );
}

/** @param {EventModel} event */
export function downloads({ id, state }) {
  const download = async (/** @type {string} */ file) =>
    saveFile(file, await (await fetchOrRefuse(`tournaments/${file}`).catch(reword)).blob());
  const hasRecords =
    state.game === 'gomoku' &&
    (state.round > 1 || Object.values(state.games).some(({ result }) => result));
  const formats = state.round === 0 ? [] : hasRecords ? ['CSV', 'SGF', 'RIF'] : ['CSV'];
  return formats.map((format) =>
    taskButton([icon('download'), format], () => download(`${id}.${format.toLowerCase()}`), {
      class: 'tool',
      'aria-label': t('download', { format }),
    }),
  );
}
