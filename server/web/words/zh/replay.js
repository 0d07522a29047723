/** @type {Record<keyof typeof import('../en/replay.js').default, string>} */
export default {
  'replay.start': '开局',
  'replay.position': '回放进度',
  'replay.first': '回到开头',
  'replay.back': '上一步',
  'replay.play': '播放',
  'replay.pause': '暂停',
  'replay.next': '下一步',
  'replay.last': '跳到结尾',
  'replay.swap': '第 {n} 步：交换 {from} 和 {to}',
  'replay.whose': '查看谁的棋盘',
  download: '下载 {format} 文件',
  'refused.no_format': '该格式无法保存本局，请使用 JSON。',
};
