/** Which moment of a game is on show. It is kept in the address, so that the address is a link to that turn. */

import { useEffect, useState } from 'preact/hooks';
import { query, setQuery } from '../../lib/router';
import { useKeys } from '../../lib/ui/hooks';
import { afterTurn, type Moment } from '../../state/game/timeline';

const AUTOPLAY = 2_000;
/** Browsers limit how often an address may change, and a key that is held down would exceed that. */
const SETTLE = 250;

export interface Cursor {
  at: number;
  /** It goes on with the game. */
  follows: boolean;
  playing: boolean;
  go(index: number): void;
  setPlaying(playing: boolean): void;
}

export function useCursor(moments: Moment[], fromTheStart: boolean): Cursor {
  const last = moments.length - 1;
  // `undefined` is the latest moment, whichever that is.
  const [chosen, choose] = useState(() => {
    const turn = query.value.get('turn') ?? '';
    return /^\d+$/.test(turn) ? afterTurn(moments, Number(turn)) : fromTheStart ? 0 : undefined;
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
  const turn = chosen === undefined && !fromTheStart ? undefined : String(moments[at]?.state.ply);
  useEffect(() => {
    const timer = setTimeout(() => setQuery('turn', turn), SETTLE);
    return () => clearTimeout(timer);
  }, [turn]);

  useKeys(event => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    const typing = event.target instanceof Element && event.target.closest('input, select, dialog');
    if (to === undefined || typing || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  });
  return { at, follows: chosen === undefined, playing, go, setPlaying };
}
