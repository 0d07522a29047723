// A tournament's own screen.
import { addChat } from '../chat/chat.js';
import { onMe } from '../session/me.js';
import { connection } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, fill, h, linkButton } from '../ui/dom.js';
import { chips } from '../ui/forms.js';
import { announce, setTitle } from '../ui/notify.js';
import { downloads, openAbout } from './about.js';
import { ownParts } from './entry.js';
import { pairingsView } from './games.js';
import { t } from './i18n.js';
import { latestAnnouncement, logView, onAnnouncement } from './log.js';
import { organiserParts } from './organiser.js';
import { progress, progressLine } from './progress.js';
import { shareParts } from './share.js';
import { crossTableView, podium, standingsView } from './standings.js';
import { dotted, termsText } from './words.js';

/** @import {EventModel} from './model.js' */

/** One at a time of the standings, the games and the log. @param {EventModel} event @param {AbortSignal} signal */
function viewsCard(event, signal) {
  const views = {
    standings: standingsView(event, signal),
    games: pairingsView(event),
    cross: crossTableView(event),
    log: logView(event),
  };
  const names = /** @type {(keyof typeof views)[]} */ (Object.keys(views)).filter(
    (name) => name !== 'cross' || event.state.system === 'round_robin',
  );
  let shown = views.standings;
  const pick = (/** @type {string} */ name) => {
    shown.element.replaceWith(views[/** @type {keyof typeof views} */ (name)].element);
    shown = views[/** @type {keyof typeof views} */ (name)];
    shown.draw();
  };
  const options = names.map((value) => ({ value, label: t(`view.${value}`) }));
  const element = h(
    'section',
    'card views',
    chips('view', t('show'), options, undefined, pick),
    shown.element,
  );
  return { element, draw: () => shown.draw() };
}

/** Rows change places under the keyboard, which stays with its `data-key`. @param {HTMLElement} root @param {() => void} draw */
function keepingFocus(root, draw) {
  const focused = document.activeElement;
  const key = root.contains(focused) && focused?.getAttribute('data-key');
  const place = root.contains(focused) && focused?.closest('section');
  draw();
  if (!place || (focused?.isConnected && (!key || focused.getAttribute('data-key') === key)))
    return;
  const next =
    place.querySelector(`[data-key="${key}"]`) ?? place.querySelector('button:enabled, a');
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {EventModel} event */
export function showEvent(root, signal, event) {
  const [top, own] = [h('div', 'stack'), h('div', 'own-part')];
  const [desk, files] = [h('section', 'card padded stack'), h('div', 'tools')];
  const share = () => openDialog(t('share.title'), ...shareParts(event)).classList.add('small');
  const isNew = event.isOrganiser && event.state.status === 'waiting';
  const invitation =
    isNew && h('section', 'card padded stack', h('h2', '', t('share.title')), shareParts(event));
  const views = viewsCard(event, signal);
  const [side, later] = [h('div', 'stack'), h('div', 'stack')];
  const terms = h('p', 'hint');

  let stage = '';
  const draw = () => {
    const { state } = event;
    const next = state.next && linkButton(t('series.next'), `#${state.next}`);
    const isOver = state.status === 'finished';
    fill(later, !isOver && next);
    fill(top, podium(state), latestAnnouncement(state), isOver && next);
    fill(own, ownParts(event));
    fill(desk, event.isOrganiser && organiserParts(event));
    fill(files, downloads(event));
    views.draw();
    if (invitation && state.status !== 'waiting') invitation.remove();
    const reached = state.system === 'arena' ? state.status : `${state.status} ${state.round}`;
    if (stage && stage !== reached) announce(dotted(progress(state)));
    stage = reached;
    fill(terms, termsText(state), ' · ', h('span', 'whole', t('entrants', { n: state.entrants })));
  };
  const head = h(
    'section',
    'card padded stack event-head',
    h('div', '', h('h1', { dir: 'auto' }, event.state.name), terms),
    progressLine(event, signal),
    top,
    own,
    h(
      'div',
      'tools',
      button(t('about'), () => openAbout(event), 'tool'),
      button(t('share'), share, 'tool'),
      linkButton(t('wall'), `#${event.id}/wall`, 'tool'),
    ),
  );
  setTitle(event.state.name);
  root.className = 'event';
  root.replaceChildren(h('div', 'stack', head, desk, invitation, views.element), side);
  if (connection.hasChat) addChat(side, event, signal);
  side.append(files, later);
  const redraw = () => keepingFocus(root, draw);
  event.onChange(redraw, signal);
  onMe(redraw, signal);
  onAnnouncement(event, announce, signal);
}
