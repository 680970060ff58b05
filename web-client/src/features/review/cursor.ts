/** The timeline entry on show. It is kept in the URL, so that the URL links to that moment. */

import { useEffect, useState } from 'preact/hooks';
import { query, setQuery } from '../../lib/router';
import { useKeys } from '../../lib/ui/hooks';
import { indexOfMoment, momentAt, type TimelineEntry } from '../../state/game/timeline';

const AUTOPLAY = 2_000;
/** Browsers limit how often the URL may change, and a key that is held down would exceed that. */
const URL_DEBOUNCE = 250;

export interface Cursor {
  at: number;
  /** The cursor is on the latest entry, and moves on as turns are played. */
  follows: boolean;
  playing: boolean;
  go(index: number): void;
  setPlaying(playing: boolean): void;
}

function numberInAddress(name: string): number | undefined {
  const text = query.value.get(name) ?? '';
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

/** ←, →, Home and End go through a timeline. */
export function useStepKeys(at: number, last: number, go?: (index: number) => void): void {
  useKeys(event => {
    const { target, key } = event;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[key];
    const field = target instanceof Element && target.closest('input, select, dialog');
    // Typed moves leave the cursor in a field that is empty again.
    const isTyping = field && !field.matches('.move-field:placeholder-shown');
    if (to === undefined || !go || isTyping || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  });
}

export function useCursor(timeline: TimelineEntry[], fromTheStart: boolean): Cursor {
  const last = timeline.length - 1;
  // `undefined` means the latest entry.
  const [chosen, choose] = useState(() => {
    const [turn, endings = 0] = ['turn', 'endings'].map(numberInAddress);
    if (turn !== undefined) return indexOfMoment(timeline, { turn, endings });
    return fromTheStart ? 0 : undefined;
  });
  const [wantsToPlay, setPlaying] = useState(false);
  const at = Math.min(chosen ?? last, last);
  const playing = wantsToPlay && at < last;
  const move = (index: number) => choose(index >= last ? undefined : Math.max(0, index));
  const go = (index: number) => {
    setPlaying(false);
    move(index);
  };

  useEffect(() => {
    const timer = playing ? setTimeout(() => move(at + 1), AUTOPLAY) : undefined;
    return () => clearTimeout(timer);
  }, [playing, at]);
  const moment = chosen === undefined && !fromTheStart ? undefined : momentAt(timeline, at);
  useEffect(() => {
    const timer = setTimeout(() => {
      setQuery('turn', moment && String(moment.turn));
      setQuery('endings', moment?.endings ? String(moment.endings) : undefined);
    }, URL_DEBOUNCE);
    return () => clearTimeout(timer);
  }, [moment?.turn, moment?.endings]);

  useStepKeys(at, last, go);
  return { at, follows: chosen === undefined, playing, go, setPlaying };
}
