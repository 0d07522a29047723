export default {
  theme: 'Theme',
  tiles: 'Match-3 tiles',
  'look.auto': 'As the device',
  'look.light': 'Light',
  'look.dark': 'Dark',
  'look.gems': 'Gems',
  'look.emoji': 'Emoji',
  keys: 'Keyboard',
  'keys.hint':
    'Tab to the board and move with the arrows. Enter places a stone, or picks up a tile for an arrow to swap. In a replay, ← and → step.',
};
