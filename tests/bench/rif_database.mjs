// Makes RIF databases of any size, the same each time. As in a real one, the tables grow with the
// games. The moves are random points and follow no rule.

const points = [...'abcdefghijklmno'].flatMap((column) =>
  Array.from({ length: 15 }, (_, row) => `${column}${row + 1}`),
);

// Yields the file in pieces. A game has 20 to 70 moves.
export function* rifDatabase(games) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const players = Math.ceil(games / 20);
  const tournaments = Math.ceil(games / 50);

  yield '<?xml version="1.0" encoding="UTF-8"?>\n<database version="1.0">\n';
  yield '<rules><rule id="1" name="Soosyrv-8" /></rules>\n<players>\n';
  for (let id = 1; id <= players; id++) yield `<player id="${id}" surname="player${id}" />\n`;
  yield '</players>\n<tournaments>\n';
  for (let id = 1; id <= tournaments; id++) {
    yield `<tournament id="${id}" name="Open &amp; 公开赛 ${id}" start="2024-01-31" />\n`;
  }
  yield '</tournaments>\n<games>\n';
  const deck = [...points];
  for (let id = 1; id <= games; id++) {
    const length = 20 + below(51);
    for (let i = 0; i <= length; i++) {
      const j = i + below(deck.length - i);
      [deck[i], deck[j]] = [deck[j], deck[i]];
    }
    yield `<game id="${id}" publisher="1" tournament="${1 + below(tournaments)}" ` +
      `round="${1 + below(9)}" rule="1" black="${1 + below(players)}" ` +
      `white="${1 + below(players)}" bresult="${below(3) / 2}" btime="80" wtime="75" ` +
      `opening="0" alt="${deck[length]}" swap="${'R-'[below(2)]}${'R-'[below(2)]}">\n` +
      `<move>${deck.slice(0, length).join(' ')}</move>\n</game>\n`;
  }
  yield '</games>\n</database>\n';
}
