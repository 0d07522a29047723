// Takes a player to each of their live tournament games, once and in one tab.
import { hasRival, isOnTheClock, me, onMe } from '../session/me.js';
import { sound } from '../ui/sound.js';
import { recall, remember } from '../ui/storage.js';

const RESULT_SHOWS_MS = 3000;
// A tab that the player is looking at gets there first.
const HIDDEN_WAIT_MS = 1000;
const MAX_REMEMBERED = 20;

/** @param {import('../client/types.js').OwnMatch} [match] */
const isLive = (match) =>
  isOnTheClock(match) || (match?.status === 'playing' && !match.correspondence && hasRival(match));

export function escortToGames() {
  /** @type {string | undefined} The last live game on the screen. */
  let played;
  let isResting = false;

  const check = (/** @type {boolean} */ hasWaited) => {
    const { matches, tournaments, player } = me();
    if (!player) return;
    const shown = location.hash.slice(1);
    if (isLive(matches[shown])) {
      played = shown;
      if (matches[shown].tournament) noteTaken(shown);
      return;
    }
    if (played === shown) {
      isResting = true;
      setTimeout(() => {
        isResting = false;
        check(false);
      }, RESULT_SHOWS_MS);
    }
    played = undefined;
    // An organiser's wall is on the projector, also if they play.
    const [id, wall] = shown.split('/');
    if (isResting || (wall && tournaments[id]?.yours)) return;
    const due = Object.keys(matches).find(
      (each) =>
        matches[each].tournament && isLive(matches[each]) && !recall('escorted').includes(each),
    );
    if (!due) return;
    if (document.hidden && !hasWaited) return void setTimeout(check, HIDDEN_WAIT_MS, true);
    noteTaken(due);
    sound('notify');
    location.hash = due;
  };
  onMe(() => check(false));
  addEventListener('hashchange', () => check(false));
}

/** @param {string} match */
function noteTaken(match) {
  const taken = recall('escorted');
  if (!taken.includes(match)) remember('escorted', [match, ...taken].slice(0, MAX_REMEMBERED));
}
