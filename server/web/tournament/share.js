import { linkField } from '../match/invitation.js';
import { h, svg } from '../ui/dom.js';
import { t } from './i18n.js';

// The blank border that the standard asks for, in modules.
const QUIET_ZONE = 4;

/** @param {string} text */
async function drawCode(text) {
  const code = (await import('../vendor/qrcode.js')).default(0, 'M');
  code.addData(text);
  code.make();
  const lines = Array.from({ length: code.getModuleCount() }, (_, index) => index);
  const squares = lines.flatMap((y) =>
    lines.filter((x) => code.isDark(y, x)).map((x) => `M${x} ${y}h1v1h-1z`),
  );
  const side = lines.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    'svg',
    { viewBox, role: 'img', 'aria-label': t('qr') },
    svg('path', { d: squares.join('') }),
  );
}

/** It fills in once the library has loaded. The link does without it. @param {string} url */
export function qrCode(url) {
  const element = h('div', 'qr');
  drawCode(url).then(
    (code) => element.append(code),
    () => element.remove(),
  );
  return element;
}

/** @param {import('./model.js').EventModel} event */
export const shareParts = ({ url, state }) => [
  linkField(url),
  qrCode(url),
  h('p', 'hint', t(state.locked ? 'share.locked' : 'share.hint')),
];
