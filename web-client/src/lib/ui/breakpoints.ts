/**
 * On a small screen, one board is large and the rest are thumbnails. Pages pass this to the style sheets as `.small`.
 */
export const SMALL_SCREEN = '(max-width: 959px), (max-height: 599px)';
