/**
 * Makes a press mean what was under the finger, for every control of every page. A control is *held* for a moment:
 *
 * - after a press on it or next to it, so that the second half of a double press does nothing;
 * - when it has taken the place of something else that could be pressed, unless the user's own input did that.
 *
 * A held control takes no pointer events. Keyboards and screen readers work as ever, and a browser test waits for it.
 */

import './presses.css';

// untranslated: a selector.
const CONTROLS = `button, a[href], summary, select, label.button, label.checkbox, .segments label,
  input[type=checkbox], input[type=radio], input[type=range]`;
/** Controls that are meant to be pressed several times in a row. */
// untranslated: a selector.
const REPEATING = '[data-repeats], select, input[type=range]';
/** A board is never held, but a finger may be on its way to one. */
const TARGETS = `${CONTROLS}, cg-board`;
const FOLDED_AWAY = 'details:not([open]) > :not(summary)';

const DOUBLE_PRESS_MS = 500;
/** How long a person needs to notice a change, and to stop a press. */
const REACTION_MS = 400;
/** A change this soon after the user's input is its effect. */
const OWN_CHANGE_MS = 50;
/** How far from the first half of a double press the second may land, in pixels. */
const REACH = { mouse: 4, finger: 24 };

interface Place {
  target: Element;
  meaning: string;
  box: DOMRect;
}

let places = new Map<Element, Place>();
let vacated: (Place & { until: number })[] = [];
let lastPress: { x: number; y: number; reach: number; repeats: boolean; until: number } | undefined;
let lastDown: { byMouse: boolean; control?: Element | null; meaning?: string } | undefined;
let lastInputAt = Number.NEGATIVE_INFINITY;
const holds = new WeakMap<Element, { until: number; timer: ReturnType<typeof setTimeout> }>();

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** Preact reuses an element for another control. A count in its text, such as a tab's badge, changes nothing. */
function meaningOf(target: Element): string {
  if (target.matches(`${REPEATING}, cg-board`)) return '';
  return target.getAttribute('href') ?? target.getAttribute('aria-label') ?? target.textContent.replace(/\d/g, '');
}

function placesInView(): Map<Element, Place> {
  const found = new Map<Element, Place>();
  for (const target of document.querySelectorAll(TARGETS)) {
    if (target.closest(FOLDED_AWAY)) continue;
    const box = target.getBoundingClientRect();
    if (box.width && box.bottom > 0 && box.top < innerHeight)
      found.set(target, { target, box, meaning: meaningOf(target) });
  }
  return found;
}

const isSameControl = (a: Place, b: Place) => a.target === b.target && a.meaning === b.meaning;

const isUnchanged = (a: Place, b?: Place) =>
  b !== undefined && isSameControl(a, b) && Math.hypot(a.box.x - b.box.x, a.box.y - b.box.y) < 2;

/** By more than a third of the smaller one. */
function overlap(a: DOMRect, b: DOMRect): boolean {
  const width = Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left));
  const height = Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  return 3 * width * height > Math.min(a.width * a.height, b.width * b.height);
}

function hold({ target, meaning }: Place, until: number): void {
  const [held, now] = [holds.get(target), performance.now()];
  const isBeingPressed = lastDown?.control === target && lastDown.meaning === meaning;
  if (until <= Math.max(now, held?.until ?? 0) || isBeingPressed || !target.matches(CONTROLS)) return;
  clearTimeout(held?.timer);
  target.setAttribute('data-held', '');
  holds.set(target, { until, timer: setTimeout(() => target.removeAttribute('data-held'), until - now) });
}

function holdAroundLastPress(): void {
  if (!lastPress) return;
  const { x, y, reach, repeats, until } = lastPress;
  for (const place of places.values()) {
    const { left, right, top, bottom } = place.box;
    const isNear = Math.max(left - x, x - right, top - y, y - bottom) <= reach;
    if (isNear && !(repeats && place.target.matches(REPEATING))) hold(place, until);
  }
}

function onPageChange(): void {
  const [before, now] = [places, performance.now()];
  places = placesInView();
  holdAroundLastPress();
  if (now - lastInputAt < OWN_CHANGE_MS) return;

  const left = [...before.values()].filter(place => !isUnchanged(place, places.get(place.target)));
  vacated = [...vacated.filter(({ until }) => until > now), ...left.map(old => ({ ...old, until: now + REACTION_MS }))];
  for (const place of places.values()) {
    if (isUnchanged(place, before.get(place.target))) continue;
    for (const old of vacated) if (!isSameControl(old, place) && overlap(old.box, place.box)) hold(place, old.until);
  }
}

/** The system's own count of clicks, which allows for a user who has set a slow double click. */
const isSecondClick = (event: MouseEvent) =>
  Boolean(lastDown?.byMouse) && event.detail > 1 && !(lastPress?.repeats && controlOf(event)?.matches(REPEATING));

function onClick(event: MouseEvent): void {
  const control = controlOf(event);
  if (lastDown) lastDown.control = undefined;
  // `detail` is 0 for a click made with the keyboard.
  if (!control || event.detail === 0) return;
  if (isSecondClick(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  lastPress = {
    x: event.clientX,
    y: event.clientY,
    reach: lastDown?.byMouse ? REACH.mouse : REACH.finger,
    repeats: control.matches(REPEATING),
    until: performance.now() + DOUBLE_PRESS_MS,
  };
  places = placesInView();
  holdAroundLastPress();
}

export function guardPresses(): void {
  const listen = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => unknown) =>
    addEventListener(type, listener, { capture: true });

  for (const type of ['click', 'pointerup', 'keydown', 'input'] as const)
    listen(type, () => (lastInputAt = performance.now()));
  for (const type of ['scroll', 'resize'] as const) listen(type, () => (places = placesInView()));
  listen('pointerdown', event => {
    const control = controlOf(event);
    lastDown = { byMouse: event.pointerType === 'mouse', control, meaning: control ? meaningOf(control) : undefined };
  });
  listen('pointercancel', () => (lastDown = undefined));
  listen('click', onClick);
  // The second click would select text, or take the focus from a dialog that the first has opened.
  listen('mousedown', event => {
    if (isSecondClick(event) && lastPress && lastPress.until > performance.now()) event.preventDefault();
  });
  // Enter presses again and again while it is down.
  listen('keydown', event => {
    if (event.repeat && event.key === 'Enter' && controlOf(event)?.matches(REPEATING) === false) event.preventDefault();
  });
  new MutationObserver(onPageChange).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['open', 'hidden', 'aria-label'],
  });
}
