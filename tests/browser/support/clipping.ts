/** Texts that are cut off, stick out of their control, or make the page scroll sideways. People's names may be cut. */
export const clippedTexts = (page, names: string[]) =>
  page.evaluate(names => {
    const found = new Set();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      const words = text.textContent.trim();
      const isName = names.some(name => words.includes(name));
      // A move such as cxd4 is no word: it is the same in every language, and a board's list of moves fades out.
      if (!/\p{L}{3}(?!\d)/u.test(words) || !text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
      const range = new Range();
      range.selectNodeContents(text);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      for (let box = text.parentElement; box; box = box.parentElement) {
        const [{ overflowX, overflowY }, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
        const isForScreenReaders = edges.width <= 1 && overflowX === 'hidden';
        if (isForScreenReaders || (overflowX === 'auto' && box !== document.documentElement)) break;
        const holdsIt = overflowX !== 'visible' || box.matches('button, .button, .card, html');
        const isTooWide = holdsIt && (left < edges.left - 1 || right > edges.right + 1);
        const isTooHigh =
          (overflowY === 'hidden' || box.matches('button, .button')) &&
          (top < edges.top - 6 || bottom > edges.bottom + 6);
        if ((isTooWide || isTooHigh) && !(isName && overflowX === 'hidden')) found.add(`${words} in .${box.className}`);
        if (isName && overflowX === 'hidden') break;
      }
    }
    if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
      found.add('the page scrolls sideways');
    return [...found];
  }, names);
