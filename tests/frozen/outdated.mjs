// The steps of released transcripts that a deliberate break has outdated. Each is under its heading
// in CHANGELOG.md, and is changed as that entry tells a client to change, or to expect.

const withoutSeat = (request) => delete request.seat;

function unranked(reply) {
  reply.rows = [];
  reply.own.rank = null;
}

function aborted(patch) {
  const isOfResult = ({ path }) => /^\/(result|seats|series)/.test(path);
  const result = { op: 'replace', path: '/result', value: { reason: 'aborted', winner: null } };
  patch.ops = [...patch.ops.filter((op) => !isOfResult(op)), result];
}

/** By heading, then by file, then by line. A number moves the step to before that line. */
export const OUTDATED = {
  "A rated seek can't name its seat": {
    '1/wire.txt': {
      24: withoutSeat,
      26: (lobby) => Object.assign(lobby.state.seeks.$8, { seat: null }),
      // Between two newcomers a coin now decides, and the rest of the transcript needs this side.
      28: (reply) => Object.assign(reply, { byChance: true }),
      31: withoutSeat,
    },
  },
  'Nothing is rated until both players have moved': { '1/store.txt': { 150: aborted } },
  // The stored seek is taken while it is still open.
  'Starting a live game closes live seeks and rematch offers': {
    '1/store.txt': { 144: 137, 145: 137, 146: 137, 147: 137 },
  },
  'Provisional ratings are not ranked': {
    '1/wire.txt': { 263: unranked },
    '1/store.txt': {
      16: (profile) => Object.assign(profile.ratings.renju, { deviation: 291 }),
      22: unranked,
    },
  },
};

/** A transcript's text with those changes made. */
export function updated(file, text) {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line, index) => ({ line, place: index + 1 }));
  for (const files of Object.values(OUTDATED)) {
    for (const [number, change] of Object.entries(files[file] ?? {})) {
      const step = lines[number - 1];
      if (typeof change === 'number') {
        step.place = change - 0.5;
        continue;
      }
      const [, start, json] = /^(\w+ . )(.*)$/.exec(step.line);
      const frame = JSON.parse(json);
      change(frame);
      step.line = start + JSON.stringify(frame);
    }
  }
  return lines
    .sort((a, b) => a.place - b.place)
    .map(({ line }) => line)
    .join('\n');
}
