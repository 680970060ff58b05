import { useLayoutEffect } from 'preact/hooks';
import { toggleFullScreen } from '../../lib/ui/fullScreen';
import { useKeys } from '../../lib/ui/hooks';
import './useScreen.css';

export type Kind = 'hall' | 'overlay' | 'embed';

/** Sets the page's type by the size of the screen, and takes an overlay's background away. F or a double click fills the screen. */
export function useScreen(kind: Kind): void {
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
