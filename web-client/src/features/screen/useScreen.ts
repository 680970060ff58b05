import { useLayoutEffect } from 'preact/hooks';
import { toggleFullScreen } from '../../lib/ui/fullScreen';
import { useKeys } from '../../lib/ui/hooks';
import './useScreen.css';

export type ScreenKind = 'hall' | 'overlay' | 'embed';

/**
 * Scales the font to the screen, and makes an overlay's background transparent. F or a double click toggles full
 * screen.
 */
export function useScreen(kind: ScreenKind): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.screen = kind;
    addEventListener('dblclick', toggleFullScreen);
    return () => {
      delete document.documentElement.dataset.screen;
      removeEventListener('dblclick', toggleFullScreen);
    };
  }, []);
  useKeys(({ key, ctrlKey, metaKey }) => key === 'f' && !ctrlKey && !metaKey && toggleFullScreen());
}
