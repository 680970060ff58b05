const THRESHOLD = 6;

interface Drag {
  /** Returns what follows the pointer, or nothing to call the drag off. */
  pickUp(): HTMLElement | undefined;
  /** Gets the number in the `data-drop` of the place where it was let go, if that has one. */
  drop(on: number | undefined): void;
}

/** A press without movement is left to the element's click handler. */
export function drag(down: PointerEvent, { pickUp, drop }: Drag): void {
  const dragging = new AbortController();
  const { signal } = dragging;
  let held: HTMLElement | undefined;

  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    if (!held) {
      if (Math.hypot(x - down.clientX, y - down.clientY) < THRESHOLD) return;
      held = pickUp();
      if (!held) return dragging.abort();
      document.body.append(held);
    }
    held.style.transform = `translate(${x}px, ${y}px)`;
  };
  const letGo = ({ type, clientX: x, clientY: y }: PointerEvent) => {
    dragging.abort();
    if (!held) return;
    held.remove();
    const place = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-drop]');
    drop(type === 'pointerup' && place ? Number(place.dataset.drop) : undefined);
  };
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', letGo, { signal });
  addEventListener('pointercancel', letGo, { signal });
}
