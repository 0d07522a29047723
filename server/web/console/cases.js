import { linkRow } from '../ui/cards.js';
import { timeText } from '../ui/dates.js';
import { h } from '../ui/dom.js';
import { lookUp } from '../ui/i18n.js';
import { nameText, playerTag } from '../ui/player.js';
import { actButton } from './acts.js';
import { admin, paged } from './admin.js';
import { evidenceCard } from './evidence.js';
import { t } from './i18n.js';
import { dotted, playerLink, section } from './parts.js';
import { standing } from './standing.js';

/** @import {Case, Finding, Page, PlayerDetails, Report} from './types.js' */

const kindText = (/** @type {Case} */ { kind }) =>
  lookUp(`case.${kind}`) ?? lookUp(`report.${kind}`) ?? kind;

/** @param {Case} one */
const summary = ({ flagged, reports, deleted, opened_at, closed_at }) =>
  dotted([
    flagged ? t('mod.flagged') : t('mod.reports', { n: reports }),
    timeText(opened_at),
    closed_at && t('mod.closed_at', { time: timeText(closed_at) }),
    deleted && t('deleted_player'),
  ]);

/** A deleted player keeps the name that was reported, but not the mark of an account. @param {Case} one */
const suspectTag = ({ player, deleted }) =>
  deleted && !player.deleted ? h('bdi', 'player', nameText(player)) : playerTag({ player });

/** @param {Case} one */
export const caseRow = (one) =>
  h(
    'li',
    '',
    linkRow(
      `#/console/case/${one.case}`,
      suspectTag(one),
      summary(one),
      h('span', one.closed_at ? 'tag' : 'tag lost', kindText(one)),
    ),
  );

/** @param {boolean} closed @returns {Promise<Page>} */
export async function casesPage(closed) {
  const { list, more } = await paged('cases', { closed }, ({ cases }) => cases.map(caseRow));
  return {
    title: t(closed ? 'mod.closed_cases' : 'mod.open_cases'),
    content: [section(t('mod.newest'), list, more)],
  };
}

/** @param {string} id @param {() => void} refresh @returns {Promise<Page>} */
export async function casePage(id, refresh) {
  /** @param {{cases: Case[], evidence: (Report | Finding)[]}} reply */
  const cards = ({ cases, evidence }) =>
    evidence.map((piece) => evidenceCard(piece, cases[0].player));
  const { reply, list, more } = await paged('case', { case: id }, cards);
  /** @type {Case} */
  const one = reply.cases[0];
  /** @type {PlayerDetails | undefined} */
  const details = one.deleted
    ? undefined
    : await admin('player', { player: one.player.id, limit: 1 });
  const earlier = details?.acts[0] && t('mod.acts_count', { n: details.acts.length });
  list.className = 'stack';
  const head = h(
    'section',
    'card padded stack',
    h(
      'div',
      '',
      h('h2', '', details ? playerLink(one.player) : suspectTag(one)),
      h('small', '', summary(one), earlier && ` · ${earlier}`),
    ),
    details && standing(details, refresh),
    !one.closed_at &&
      !details?.moderator &&
      actButton('resolve', one.player, refresh, { case: id }),
  );
  return { title: kindText(one), content: [head, list, more] };
}
