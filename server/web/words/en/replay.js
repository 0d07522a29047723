export default {
  'replay.start': 'The start',
  'replay.position': 'Position in the game',
  'replay.first': 'To the start',
  'replay.back': 'One step back',
  'replay.play': 'Play',
  'replay.pause': 'Pause',
  'replay.next': 'One step on',
  'replay.last': 'To the end',
  'replay.swap': 'Move {n}: {from} and {to}',
  'replay.whose': 'Whose board',
  download: 'Download as {format}',
  'refused.no_format': 'That format can’t hold this game. JSON can.',
};
