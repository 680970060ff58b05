/** Below this, one board is shown large and the rest as thumbnails. The style sheets go by the class that it sets. */
export const SMALL_SCREEN = '(max-width: 959px), (max-height: 599px)';
