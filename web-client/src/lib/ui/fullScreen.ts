import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { showToast } from '../toast';

const root = document.documentElement;

/** Safari before 16.4 has these names only. */
interface Prefixed {
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?(): void;
  webkitRequestFullscreen?(): void;
}

export const fullScreen = signal(false);
for (const event of ['fullscreenchange', 'webkitfullscreenchange']) {
  document.addEventListener(event, () => {
    fullScreen.value = Boolean(document.fullscreenElement ?? (document as Prefixed).webkitFullscreenElement);
  });
}

/** An iPhone and a frame do not allow full screen. The viewer is then told what to do instead. */
export async function toggleFullScreen(): Promise<void> {
  try {
    if (fullScreen.value) await (document.exitFullscreen ?? (document as Prefixed).webkitExitFullscreen).call(document);
    else await (root.requestFullscreen ?? (root as Prefixed).webkitRequestFullscreen).call(root);
  } catch {
    showToast(t`This page may not fill the screen here. Use the browser’s own Full Screen or Hide Toolbar.`);
  }
}
