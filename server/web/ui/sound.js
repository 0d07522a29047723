import { recall } from './storage.js';

/** Each is a run of notes: hertz, seconds and loudness. */
const SOUNDS = {
  stone: [[420, 0.06, 0.22]],
  swap: [[330, 0.07, 0.05]],
  clear: [[523, 0.16, 0.06]],
  blast: [[140, 0.25, 0.14]],
  refuse: [[170, 0.14, 0.08]],
  notify: [
    [587, 0.12, 0.06],
    [784, 0.25, 0.06],
  ],
  win: [
    [523, 0.12, 0.06],
    [659, 0.12, 0.06],
    [784, 0.12, 0.06],
    [1047, 0.4, 0.05],
  ],
  end: [
    [440, 0.18, 0.06],
    [330, 0.4, 0.06],
  ],
};

/** @type {AudioContext | undefined} */
let context;

function wake() {
  // Before a gesture, a browser would hold the notes back and play them all at once later.
  if (recall('muted') || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => {});
  return context;
}

// Safari starts audio only inside a gesture, and most sounds come of the server's messages.
addEventListener('pointerup', wake);

/** @param {keyof typeof SOUNDS} name @param {number} [semitones] Raises the pitch. */
export function sound(name, semitones = 0) {
  const context = wake();
  if (!context) return;
  let at = context.currentTime;
  for (const [hertz, seconds, loudness] of SOUNDS[name]) {
    const frequency = hertz * 2 ** (semitones / 12);
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + seconds);
    at += seconds * 0.8;
  }
}
