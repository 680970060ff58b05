import './Icon.css';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  back: 'M19 12H5m6-6l-6 6 6 6',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  vote: 'M8 11l4-7c2 0 2 2 1 6h7l-2 10H8zm0 0H4v9h4',
  branch: 'M12 21v-7c0-4-6-3-6-9m6 9c0-4 6-3 6-9M3 7l3-3 3 3m6 0l3-3 3 3',
  check: 'M5 13l4 4L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  delete: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  computer: 'M4 5h16v11H4zM9 20h6m-3-4v4',
  cup: 'M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 4 2 5 4 5m9-5h3c0 4-2 5-4 5m-4 3v6m-4 0h8',
  search: 'M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15 15l5 5',
  deal: 'M12 4v7m0 0l-7 8m7-8l7 8M5 15v4h4m10-4v4h-4M8 4h8',
  enlarge: 'M14 5h5v5M10 19H5v-5M19 5l-6 6M5 19l6-6',
  shrink: 'M18 11h-5V6M6 13h5v5M13 11l6-6M11 13l-6 6',
  flip: 'M8 20V4M4 8l4-4 4 4m4-4v16m-4-4l4 4 4-4',
  globe: 'M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18m0-18c5 5 5 13 0 18',
  grip: 'M6 9h12M6 15h12',
  invite: 'M10 11a4 4 0 100-8 4 4 0 000 8zM3 21c0-4 3-6 7-6 2 0 3 0 4 1m5-2v7m-3.5-3.5h7',
  minus: 'M6 12h12',
  more: 'M5 12h.5m6.25 0h.5m6.25 0h.5',
  next: 'M5 12h14m-6-6l6 6-6 6',
  pass: 'M4 15c3-8 11-8 16-2m0-6v6h-6',
  people: 'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-4 3-6 7-6s7 2 7 6M16 4c4 1 4 6 0 7m2 3c3 1 4 3 4 6',
  plus: 'M6 12h12m-6-6v12',
  sound: 'M4 9v6h4l5 4V5L8 9zm12 0c2 2 2 4 0 6m3-9c3 4 3 8 0 12',
  muted: 'M4 9v6h4l5 4V5L8 9zm13 0l5 6m0-6l-5 6',
  theme: 'M20 14A8 8 0 1110 4a7 7 0 0010 10z',
  tree: 'M3 6h18M7 6c4 0 2 6 6 6h8m-9 0c3 0 2 6 5 6h4',
  first: 'M6 5v14M18 6l-7 6 7 6',
  last: 'M18 5v14M6 6l7 6-7 6',
  previous: 'M15 6l-7 6 7 6',
  following: 'M9 6l7 6-7 6',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14m8-14v14',
  up: 'M6 15l6-7 6 7',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
