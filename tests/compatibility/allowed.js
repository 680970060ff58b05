/** Features that a supported browser lacks, and that may be used all the same: each with the places where it may. */

const ANYWHERE = /./;
const STYLE_SHEETS = /\.css: /;

/** An entry covers its feature's parts too. */
const ALLOWED = {
  // web-client/src/lib/fallbacks/ and css-fallbacks.ts stand in for these.
  'javascript.builtins.Array.at': ANYWHERE,
  'javascript.builtins.String.at': ANYWHERE,
  'api.AbortSignal.timeout_static': ANYWHERE,
  'css.at-rules.container': STYLE_SHEETS,
  'css.properties.container': STYLE_SHEETS,
  'css.properties.container-type': STYLE_SHEETS,
  'css.properties.overflow-wrap.anywhere': STYLE_SHEETS,
  'css.selectors.has': STYLE_SHEETS,
  'css.selectors.backdrop': /: dialog::backdrop$/,
  'html.elements.dialog': /ui\/Dialog\.tsx/,
  'api.HTMLDialogElement': /dialog-polyfill|ui\/Dialog\.tsx|fallbacks\/dialog\.ts/,

  // Mistaken for this, since the package has no types: it is the `format` of an `Intl` formatter.
  'api.AudioData.format': /@lingui\/core/,

  // The code asks for these before it uses them.
  'api.Navigator.wakeLock': /ui\/visibility\.ts/,
  'api.WakeLock': /ui\/visibility\.ts/,
  'api.WakeLockSentinel': /ui\/visibility\.ts/,
  'api.Document.fullscreenElement': /ui\/fullScreen\.ts/,
  'api.Document.exitFullscreen': /ui\/fullScreen\.ts/,
  'api.Element.requestFullscreen': /ui\/fullScreen\.ts/,
  'api.Notification': /slow-game\//,
  'api.PushManager': /slow-game\//,
  'api.PushSubscription': /slow-game\//,
  'api.Document.moveBefore': /node_modules\/preact\//,

  // Only the name of a method that nothing calls.
  'javascript.builtins.Symbol.dispose': /@preact\/signals/,
  // A function of chessground's own has this name.
  'api.CSSPseudoElement.element': /chessground/,
  // Safari 15 lacks these only in a flex container, and we use them in grids.
  'css.properties.align-content.start': STYLE_SHEETS,
  'css.properties.align-content.end': STYLE_SHEETS,
  'css.properties.align-self.start': STYLE_SHEETS,
  // Chromium has it with the prefix, which Vite adds.
  'css.properties.print-color-adjust.exact': STYLE_SHEETS,

  // A page works without these.
  'html.global_attributes.autocapitalize': ANYWHERE,
  'css.at-rules.page': STYLE_SHEETS,
  'css.properties.accent-color': STYLE_SHEETS,
  // Without it, a single line sits at the top of its box.
  'css.properties.align-content.safe': /: \.overlay>\.narration$/,
  'css.properties.break-after.avoid': STYLE_SHEETS,
  'css.properties.cursor': STYLE_SHEETS,
  'css.properties.font-variant-emoji': STYLE_SHEETS,
  'css.properties.resize': STYLE_SHEETS,
  'css.properties.scrollbar-width': STYLE_SHEETS,
  'css.selectors.focus-visible': STYLE_SHEETS,
  // Provided that the layout around it sizes the element too. Only iOS before 15.4 lacks it.
  'css.properties.contain': STYLE_SHEETS,
};

export const isAllowed = ({ feature, place }) =>
  Object.entries(ALLOWED).some(([name, places]) => `${feature}.`.startsWith(`${name}.`) && places.test(place));
