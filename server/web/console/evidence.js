// A case's reports and findings.
import { timeText } from '../ui/dates.js';
import { h } from '../ui/dom.js';
import { lookUp } from '../ui/i18n.js';
import { isTournament, positionAndChat, ratedGames, transcript } from './games.js';
import { t } from './i18n.js';
import { dotted, playerLink, table } from './parts.js';

/**
 * @import {Player} from '../client/types.js'
 * @import {Finding, Report, Signal} from './types.js'
 */

/** @type {Record<string, string | undefined>} By signal. The others are counts, or a rating. */
const UNITS = {
  hard_moves_found: '%',
  move_quality: '%',
  deep_wins_found: '%',
  losses_avoided: '%',
  time_on_hard_moves: '×',
};

/** @param {Signal} signal */
const signalRow = ({ name, value, usual }) => [
  lookUp(`signal.${name}`) ?? name,
  h('strong', '', value + (UNITS[name] ?? '')),
  usual + (UNITS[name] ?? ''),
];

/** @param {Finding} finding */
const findingParts = ({ at, signals, games }) => [
  h('div', '', h('h2', '', t('mod.finding')), h('small', '', timeText(at))),
  table([t('mod.signal'), t('mod.theirs'), t('mod.usual')], signals.map(signalRow)),
  h('p', 'hint', t('mod.finding.hint')),
  ratedGames(games),
];

/** @param {Report} report @param {Player} suspect */
function reportParts({ at, reporter, name, text, match, state, chat = [] }, suspect) {
  const details = [
    timeText(at),
    name !== suspect.name && h('bdi', '', t('mod.named', { name })),
    match &&
      h(
        'a',
        { href: `#/console/game/${match}` },
        t(isTournament(match) ? 'mod.event_now' : 'mod.game_now'),
      ),
  ];
  return [
    h(
      'div',
      '',
      h('h2', 'versus', t('mod.report_by'), ' ', playerLink(reporter)),
      h('small', '', dotted(details)),
    ),
    text && h('blockquote', { dir: 'auto' }, text),
    text.startsWith('“') && h('p', 'hint', t('mod.quoted')),
    state
      ? positionAndChat(state, chat, suspect.id)
      : isTournament(match) && transcript(chat, suspect.id),
  ];
}

/** @param {Report | Finding} piece @param {Player} suspect */
export const evidenceCard = (piece, suspect) =>
  h(
    'li',
    'card padded stack evidence',
    'signals' in piece ? findingParts(piece) : reportParts(piece, suspect),
  );
