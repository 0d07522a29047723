/** Takes a file that is dropped anywhere on the page. @param {(file: File) => unknown} listener @param {AbortSignal} signal */
export function onFileDrop(listener, signal) {
  const take = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && event.type === 'drop') listener(file);
  };
  addEventListener('dragover', take, { signal });
  addEventListener('drop', take, { signal });
}
