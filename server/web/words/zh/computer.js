/** @type {Record<keyof typeof import('../en/computer.js').default, string>} */
export default {
  strength: '难度',
  'strength.gentle': '入门，适合初学者。',
  'strength.easy': '简单。',
  'strength.medium': '中等。',
  'strength.hard': '困难。',
  'strength.full': '全力以赴。',
  'computer.busy': '电脑暂时无法开始新对局，请稍后再试。',
};
