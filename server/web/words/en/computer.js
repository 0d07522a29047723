export default {
  strength: 'Level',
  'strength.gentle': 'Gentle, for your first games.',
  'strength.easy': 'Easy.',
  'strength.medium': 'Medium.',
  'strength.hard': 'Hard.',
  'strength.full': 'Full strength.',
  'computer.busy': 'The computer can’t take another game just now. Try again shortly.',
};
