// Who follows whom, and who has the stones.
import { linkField } from '../match/invitation.js';
import { connection } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, h } from '../ui/dom.js';
import { nameText } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { t } from './i18n.js';

/** @import {StudyModel} from './model.js' */

/** @param {StudyModel} study */
export function openShare(study) {
  const openUp = () =>
    study.request('hand_over', { player: 'everybody' }).then(() => dialog.close());
  const dialog = openDialog(
    t('share'),
    linkField(new URL(`s/${study.id}`, location.href).href),
    h('p', 'hint', t('study.link')),
    study.isOwner && !study.state.open && taskButton(t('stones.everybody'), openUp),
  );
  dialog.classList.add('small');
}

/** For one who does not have the stones. @param {StudyModel} study */
export function followerBar(study) {
  if (study.isBrowsing) return button(t('rejoin'), () => study.rejoin(), 'primary');
  const { owner, holder, asking } = study.state;
  const hasAsked = (connection.player?.id ?? '') in asking;
  return [
    h('span', 'who', h('small', '', t('following')), h('bdi', '', nameText(holder ?? owner))),
    taskButton(t(hasAsked ? 'stones.unask' : 'stones.ask'), () =>
      study.request('ask', { asking: !hasAsked }),
    ),
  ];
}

/** For one who has them. @param {StudyModel} study */
export function stoneNotices(study) {
  const { holder, open, asking } = study.state;
  /** @param {string} text @param {string} verb @param {string | null} player */
  const notice = (text, verb, player) =>
    h(
      'div',
      { class: 'notice handing', 'data-player': player },
      h('p', 'grow', text),
      study.isOwner && taskButton(verb, () => study.request('hand_over', { player })),
    );
  const whose = study.isOwner ? t('stones.held', { name: nameText(holder) }) : t('stones.yours');
  const askers = study.isOwner && !open ? Object.values(asking) : [];
  return [
    (open || holder) && notice(open ? t('stones.open') : whose, t('stones.take'), null),
    ...askers.map((player) =>
      notice(t('stones.asked', { name: nameText(player) }), t('stones.give'), player.id),
    ),
  ];
}
