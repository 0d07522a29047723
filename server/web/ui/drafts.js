// What is half written in a screen's fields, while a change of language draws that screen anew.

/** @type {Map<string, string>} By the field's name. */
const drafts = new Map();

addEventListener('translated', () => {
  for (const { name, value } of document.querySelectorAll('input'))
    if (name) drafts.set(name, value);
});
addEventListener('hashchange', () => drafts.clear());

/** @param {string} name */
export function takeDraft(name) {
  const draft = drafts.get(name);
  drafts.delete(name);
  return draft;
}
