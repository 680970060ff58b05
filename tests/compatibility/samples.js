/** What the check itself must find, since a change in MDN's data could otherwise blind it. */

export const SCRIPT_SAMPLES = [
  ['lookbehind', '/(?<!a)b/'],
  ['lookbehind', 'new RegExp("(?<=a)b")'],
  ['unicodeSets', '/[a]/v'],
  ['Array.findLast', '[1].findLast(Boolean)'],
  ['toSorted', 'untyped => untyped.toSorted()'],
  ['Object.hasOwn', 'Object.hasOwn({}, "a")'],
  ['Set.union', 'new Set().union(new Set())'],
  ['Iterator', 'new Map().keys().map(String)'],
  ['Intl.Segmenter', 'new Intl.Segmenter()'],
  ['structuredClone', 'structuredClone({})'],
  ['BroadcastChannel', 'new BroadcastChannel("a")'],
  ['AbortSignal.any', 'AbortSignal.any([])'],
  ['throwIfAborted', 'new AbortController().signal.throwIfAborted()'],
  ['requestSubmit', 'document.createElement("form").requestSubmit()'],
  ['preventScroll', 'document.body.focus({ preventScroll: true })'],
  ['selectors.has', 'document.querySelector("a:has(b)")'],
  ['properties.scale', 'document.body.animate({ scale: [1, 2] })'],
  ['properties.translate', '<p style={{ translate: "1px" }} />'],
  ['popover', '<p popover="auto" />'],
  ['inert', '<p inert />'],
];

export const STYLE_SAMPLES = [
  ['container_query_length_units', 'a { --size: 1cqi }'],
  ['viewport_percentage_units_small', 'a { height: 100svh }'],
  ['color-mix', 'a { color: color-mix(in srgb, red, blue) }'],
  ['light-dark', 'a { color: light-dark(red, blue) }'],
  ['round', 'a { width: round(1px, 2px) }'],
  ['nesting', 'a { b { color: red } }'],
  ['popover-open', 'a:popover-open { color: red }'],
  ['layer', '@layer base { a { color: red } }'],
  ['range_syntax', '@media (width < 1px) { a { color: red } }'],
  ['subgrid', 'a { grid-template-columns: subgrid }'],
  ['rotate', 'a { rotate: 1deg }'],
  ['mask-image', 'a { mask-image: none }'],
];
