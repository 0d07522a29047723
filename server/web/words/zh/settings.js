/** @type {Record<keyof typeof import('../en/settings.js').default, string>} */
export default {
  theme: '主题',
  tiles: '消消乐图案',
  'look.auto': '跟随系统',
  'look.light': '浅色',
  'look.dark': '深色',
  'look.gems': '宝石',
  'look.emoji': '表情符号',
  keys: '键盘操作',
  'keys.hint':
    '按 Tab 选中棋盘，用方向键移动。回车键落子，或拿起方块后用方向键交换。回放时用 ← 和 → 逐步查看。',
};
