/** Resolves to whether it worked. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and the older way needs something to be selected.
    const holder = Object.assign(document.createElement('span'), { className: 'visually-hidden', textContent: text });
    (document.querySelector('dialog[open]') ?? document.body).append(holder);
    getSelection()?.selectAllChildren(holder);
    const copied = document.execCommand('copy');
    holder.remove();
    return copied;
  }
}
