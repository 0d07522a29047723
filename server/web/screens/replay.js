import { Refusal } from '../client/connection.js';
import { gameOf } from '../games/index.js';
import { matchLayout, resultText, seatBar } from '../match/layout.js';
import { fetchRecord, saveFile } from '../session/http.js';
import { identified, seatsOf } from '../session/session.js';
import { button, fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';
import { setTitle } from '../ui/notify.js';
import { taskButton } from '../ui/tasks.js';

const AUTOPLAY_PAUSE_MS = 700;

// Not a plain link: a format may be unable to hold the game, and the player should hear why.
const download = async (/** @type {string} */ file) =>
  saveFile(file, await (await fetchRecord(file)).blob());

/** @param {string} id @param {string} extension */
function downloadButton(id, extension) {
  const format = extension.toUpperCase();
  const props = { class: 'tool', 'aria-label': t('download', { format }) };
  return taskButton([icon('download'), format], () => download(`${id}.${extension}`), props);
}

/** @type {import('../ui/dom.js').Screen} */
export async function showReplay(root, signal, path) {
  const [id, wantsAnalysis] = path.split('/');
  /** @type {import('../client/types.js').MatchRecord} */
  const record = await (await fetchRecord(`${id}.json`)).json();
  if (record.seats.some(({ player }) => !player))
    throw new Refusal({ code: 'no_record', message: id });
  const game = gameOf(record.game);
  await identified;
  signal.throwIfAborted();
  const nearSeat = seatsOf(record)[0] ?? 0;
  let index = 0;
  /** @type {object | undefined} Stands for the autoplay under way. */
  let run;

  const bar = (/** @type {number} */ seat) => seatBar(record, seat, replay.seat(seat));
  const draw = (/** @type {number} */ wanted) => {
    const frames = replay.frames();
    const from = index;
    index = Math.max(0, Math.min(wanted, frames.length - 1));
    const { caption, note } = frames[index];
    Object.assign(slider, { max: frames.length - 1, value: index });
    slider.setAttribute('aria-valuetext', caption);
    const shown = replay.show(index, index === from + 1);
    fill(status, h('p', '', caption), note && h('p', 'notice', note));
    fill(near, bar(nearSeat));
    fill(far, record.seats.length === 2 && bar(1 - nearSeat));
    return shown;
  };
  const setRun = (/** @type {object | undefined} */ value) => {
    run = value;
    fill(autoplay, icon(run ? 'pause' : 'play'));
    autoplay.setAttribute('aria-label', t(run ? 'replay.pause' : 'replay.play'));
  };
  const go = (/** @type {number} */ wanted) => {
    setRun(undefined);
    draw(wanted);
  };
  const play = async () => {
    const mine = {};
    const atEnd = () => index === replay.frames().length - 1;
    setRun(mine);
    for (let next = atEnd() ? 0 : index + 1; run === mine && !signal.aborted; next = index + 1) {
      await draw(next);
      if (atEnd()) break;
      await new Promise((resolve) => setTimeout(resolve, AUTOPLAY_PAUSE_MS));
    }
    if (run === mine) setRun(undefined);
  };

  const replay = await game.createReplay(record, go, signal);
  signal.throwIfAborted();
  const status = h('div', { class: 'status', role: 'status' });
  const slider = h('input', {
    type: 'range',
    min: 0,
    'aria-label': t('replay.position'),
    oninput: () => go(slider.valueAsNumber),
  });
  const autoplay = button('', () => (run ? setRun(undefined) : play()), 'tool');
  const jumps = {
    first: () => go(0),
    back: () => go(index - 1),
    next: () => go(index + 1),
    last: () => go(Infinity),
  };
  const jump = (/** @type {keyof typeof jumps} */ name) =>
    button(icon(name), jumps[name], { class: 'tool', 'aria-label': t(`replay.${name}`) });
  const steps = h('div', { class: 'tools', 'data-repeats': true }, [
    jump('first'),
    jump('back'),
    autoplay,
    jump('next'),
    jump('last'),
    replay.tool,
  ]);
  const downloads = replay.formats.map((extension) => downloadButton(id, extension));
  const { title, why } = resultText(game, record, []);
  const { element, far, near } = matchLayout(game, record, replay, [
    h('div', 'prompt', status, replay.analysis?.element, steps),
    slider,
    replay.details,
    h('p', 'outcome', h('a', { href: `#${id}` }, title), ` · ${why}`),
    h('div', 'tools', downloads),
  ]);
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: jumps.back,
    ArrowRight: jumps.next,
    Home: jumps.first,
    End: jumps.last,
  };
  addEventListener(
    'keydown',
    (event) => {
      const taken = event.target instanceof Element && event.target.closest('dialog, [type=radio]');
      if (taken || event.altKey || event.metaKey || !keys[event.key]) return;
      event.preventDefault();
      keys[event.key]?.();
    },
    { signal },
  );
  element.classList.add('replay');
  setTitle(t('replay'));
  root.replaceChildren(element);
  go(replay.opensAtEnd ? Infinity : 0);
  if (wantsAnalysis) replay.analysis?.start();
}
