import assert from 'node:assert/strict';
import { pageTest, UNBUNDLED } from './support/browser.mjs';

pageTest(
  'what `fill` keeps has its focus, and only the newest handlers',
  async ({ visit }) => {
    const { page } = await visit();
    const seen = await page.evaluate(async () => {
      const { button, fill, h } = await import('./ui/dom.js');
      const list = document.body.appendChild(h('ul'));
      const heard = [];
      const draw = (id, onclick) => {
        const remove = button('Remove', (_, element) => heard.push([id, element.isConnected]));
        fill(list, h('li', { onclick }, h('p', '', remove)));
      };
      draw('first', () => heard.push('row'));
      const kept = list.querySelector('button');
      kept.focus();
      draw('second');
      kept.click();
      draw('third', () => heard.push('new row'));
      kept.click();
      return { heard, hasFocus: document.activeElement === kept };
    });
    assert.deepEqual(seen, {
      heard: [['second', true], ['third', true], 'new row'],
      hasFocus: true,
    });
  },
  UNBUNDLED,
);

pageTest(
  'a form that `fill` keeps sends its newest request once, and shows the refusal',
  async ({ visit }) => {
    const visitor = await visit();
    await visitor.has('.games');
    await visitor.page.evaluate(async () => {
      const [{ fill }, { form, textField }] = await Promise.all([
        import('./ui/dom.js'),
        import('./ui/forms.js'),
      ]);
      window.sent = [];
      const refusal = new Promise((_, reject) => Object.assign(window, { reject }));
      window.draw = (id) => {
        const submit = ({ text }) => window.sent.push([id, text]) && refusal;
        const fields = [textField('Text', { name: 'text' })];
        fill(document.querySelector('main'), form(fields, 'Send', submit));
      };
      window.draw(1);
    });
    await visitor.type('Text', 'typed');
    for (const id of [2, 3]) {
      await visitor.page.evaluate(`draw(${id})`);
      await visitor.press('Send');
    }
    await visitor.page.evaluate("reject({ code: 'forbidden' })");
    await visitor.sees('That is not allowed.');
    assert.deepEqual(await visitor.page.evaluate('sent'), [[2, 'typed']]);
  },
  UNBUNDLED,
);
