import assert from 'node:assert/strict';
import { as, PHONE, pageFlags, pageSkip, Visitor } from './support/browser.mjs';
import { Cluster } from './support/cluster.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

/** Notes every complaint that the page shows, however briefly. */
const noteComplaints = (page) =>
  page.evaluate(() => {
    window.complaints = new Set();
    const note = () => {
      for (const { textContent } of document.querySelectorAll('.problem, #toast'))
        if (textContent) window.complaints.add(textContent);
    };
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });

test('a page and a terminal play on through a takeover', { skip: pageSkip }, async (t) => {
  const { nodes } = await Cluster.start(t, { size: 2, flags: pageFlags });
  const [owner, survivor] = nodes;
  const host = await owner.player();
  const options = { clock: { initial_ms: 180_000, increment_ms: 0 } };
  const { match } = await host.ok('create', { game: 'gomoku', seat: 0, options });
  const link = `${survivor.url}/m/${match}`;
  const phone = await Visitor.arrive(link, PHONE, as(host));
  const terminal = new Desk(t).open(['join', link, '--name', 'player2']);
  await phone.has('.chat');
  await phone.place('h8');
  await terminal.see('Your turn');
  await terminal.type('i9\n\tone\n');
  await phone.page.locator('.chat-toggle').tap();
  await phone.sees('one', '.chat ol');
  await phone.has('.stone[data-at=i9]');
  await noteComplaints(phone.page);
  await phone.tapPoint('h9');

  await owner.kill();
  await phone.press('Confirm h9, or tap it again');
  await terminal.type('two\nthree\n');
  await phone.say('four');

  await terminal.see('Your turn');
  await terminal.see('four');
  await terminal.press('Escape');
  await terminal.see('Tab chat');
  await terminal.type('j9\n');
  await phone.has('.stone[data-at=j9]');
  await phone.sees('three', '.chat ol');
  assert.deepEqual((await phone.stones()).sort(), ['h8', 'h9', 'i9', 'j9']);
  const heard = await phone.page.locator('.chat li:not(.own) p').allTextContents();
  assert.deepEqual(heard, ['one', 'two', 'three']);
  await phone.sees('Your turn');
  assert.deepEqual(await phone.page.evaluate(() => [...window.complaints]), []);
  assert.deepEqual(phone.faults, []);
  await phone.context.close();
});
