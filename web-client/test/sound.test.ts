import { expect, test, vi } from 'vitest';

test('audio that iOS has interrupted resumes when the page is seen or touched again', async () => {
  const [page, document] = [new EventTarget(), new EventTarget()];
  const audio = {
    state: 'suspended',
    async resume() {
      this.state = 'running';
    },
  };
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', document);
  vi.stubGlobal('AudioContext', vi.fn().mockReturnValue(audio));
  await import('../src/lib/ui/sound');

  document.dispatchEvent(new Event('visibilitychange'));
  expect(AudioContext).not.toHaveBeenCalled();
  for (const [target, event] of [
    [page, 'click'],
    [page, 'touchend'],
    [document, 'visibilitychange'],
  ]) {
    audio.state = 'interrupted';
    target.dispatchEvent(new Event(event));
    expect(audio.state, event).toBe('running');
  }
});
