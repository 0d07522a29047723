export default {
  // Beginning a study
  studies: 'Studies',
  'study.saved': 'Your studies',
  'study.none': 'Studies that you save are listed here.',
  'source.paste': 'Moves, a link or a record (optional)',
  'source.open': 'Open the board',
  'source.file': 'Choose a file',
  'source.hint':
    'SGF, psq, RIF and others. You can also drop a file on this page. A file’s own rules and size come first.',
  'source.opening': 'Opening {name}…',
  'source.game': 'Game {game} of {n}',
  'source.other': 'Another game',
  'source.number': 'Its number, from 1 to {n}',

  // The board
  'mode.play': 'Play',
  'mode.set_up': 'Set up',
  'mode.mark': 'Mark',
  set_up: 'Set-up',
  give_turn: 'Let {color} move',
  'pen.circle': 'Circle',
  'pen.triangle': 'Triangle',
  'pen.square': 'Square',
  'pen.cross': 'Cross',
  'pen.letter': 'Letter',
  'pen.number': 'Number',
  branches: 'One of {n} variations',
  comment: 'Comment',
  'comment.text': 'About this position',
  promote: 'Promote',
  cut: 'Cut',
  'cut.ask': 'Cut this move?',
  'cut.cost': 'All that follows it goes too, with its comments.',
  'rule.change': 'Change the rules',
  'computer.here': 'Play the computer from here',
  'computer.side': 'You play',
  'computer.unreachable':
    'The computer can’t play from here: the rules allow no way to these stones.',

  // The engine
  engine: 'Engine',
  'engine.chance': 'Black {black}% · White {white}%',
  'engine.proved': '{name} has a forced win',
  'engine.hide': 'Hide',
  'engine.graph': 'Black’s chance along this line',
  'engine.busy': 'The engine is busy. Switch it off and on to try again.',

  // Keeping it
  'study.save': 'Save the study',
  'study.name': 'Name',
  'study.unsaved': 'Unless it is saved, this study is deleted 7 days after its last change.',
  'study.gone': 'This study has been discarded',
  rename: 'Rename',
  discard: 'Discard',
  'discard.ask': 'Discard this study?',
  'discard.cost': 'It is deleted for everybody. That can’t be undone.',

  // Sharing it
  'study.link':
    'Whoever opens this link follows the board live. They can chat, look through the moves, and ask for the stones.',
  following: 'Following',
  rejoin: 'Back to the teacher',
  'stones.ask': 'Ask for the stones',
  'stones.unask': 'Stop asking',
  'stones.asked': '{name} asks for the stones.',
  'stones.give': 'Hand over',
  'stones.everybody': 'Give everybody the stones',
  'stones.take': 'Take them back',
  'stones.held': '{name} has the stones.',
  'stones.yours': 'You have the stones, and everybody follows you.',
  'stones.open': 'Everybody has the stones.',

  // Puzzles
  puzzle: 'Puzzle',
  'puzzle.task': '{color} to move and win',
  'puzzle.find': 'Find the winning move.',
  'puzzle.checking': 'Checking…',
  'puzzle.right': 'Right. Keep going.',
  'puzzle.wrong': 'That does not win. Try another move.',
  'puzzle.solved': 'Solved!',
  'puzzle.given_up': 'Step through the solution.',
  'puzzle.give_up': 'Give up',
  'puzzle.next': 'Next puzzle',
  'puzzle.game': 'Its game',
  'puzzle.missed': 'My missed wins',
  'puzzle.missed.none':
    'No missed win of yours is waiting. They are found in the public games that you play.',
  'puzzle.unrated': 'not rated',
  'puzzle.about':
    'This puzzle is rated {rating}, after {n} try.|This puzzle is rated {rating}, after {n} tries.',

  // Refusals
  'refused.file_size': 'That file is empty, or larger than 1 MiB.',
  'refused.source.bad_request': 'That could not be opened. {message}',
  'refused.source.too_large': 'That is too large. {message}',
  'refused.source.not_playing': 'A game can be studied once it is over.',
  'refused.source.stale': 'The file did not get through. Try again.',
  'refused.study.not_found': 'There is no such study. One that is not saved lasts 7 days.',
  'refused.study.not_owner': 'Ask for the stones to play here.',
  'refused.study.account_needed':
    'It takes an account to save a study. Register, and then press Save again.',
  'refused.study.stale': 'That move is no longer in the study.',
  'refused.study.not_playing': 'There is a five on the board.',
  'refused.study.too_large': 'The study has no room for that. {message}',
  'refused.study.too_long':
    'This study takes no more changes. Download it, and open the file as a new one.',
  'refused.study.too_many_studies': 'You have saved as many studies as you can. Discard one first.',
  'refused.stones.not_found': 'That player has stopped asking.',
  'refused.puzzle.not_found': 'There is no such puzzle, or none of that kind is left for you.',
  'refused.puzzle.no_win': 'No forced win can be proved in that position.',
};
