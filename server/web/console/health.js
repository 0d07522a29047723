import { h } from '../ui/dom.js';
import { lookUp, number } from '../ui/i18n.js';
import { admin } from './admin.js';
import { t } from './i18n.js';

/** @returns {Promise<import('./types.js').Page>} */
export async function healthPage() {
  const { store_works, nodes, nodes_reached, ...counts } = (await admin('health')).health;
  const faults = [
    !store_works && t('health.store_down'),
    nodes_reached < nodes && t('health.nodes_down', { n: nodes - nodes_reached }),
  ].filter(Boolean);
  const figures = Object.entries({ ...counts, nodes }).map(([name, count]) =>
    h(
      'div',
      '',
      h('dt', '', lookUp(`health.${name}`) ?? name),
      h('dd', '', count === null ? '?' : number(count)),
    ),
  );
  const card = h(
    'section',
    'card padded stack',
    h('h2', faults.length > 0 ? 'problem' : '', faults.join(' ') || t('health.well')),
    h('dl', 'record', figures),
    h('p', 'hint', t('health.hint')),
  );
  return { title: t('mod.health'), content: [card] };
}
