/** Short synthesised sounds. */

import { preference } from '../storage';

export const soundOn = preference('sound', true);

/** Each note is a pitch in hertz and a length in seconds. */
const SOUNDS = {
  move: [[220, 0.07]],
  attention: [
    [880, 0.08],
    [880, 0.16],
  ],
  yourTurn: [
    [523, 0.11],
    [784, 0.22],
  ],
  end: [
    [659, 0.14],
    [523, 0.14],
    [392, 0.35],
  ],
} as const;

let audio: AudioContext | undefined;

/** Browsers allow sound only after the user has touched the page. */
function resumeAudio(): void {
  audio ??= new AudioContext();
  // iOS has a state of its own, `interrupted`, after a lock or a call. If it refuses now, the next touch asks again.
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}
// A tap on a board makes no click.
for (const event of ['click', 'touchend', 'keydown']) addEventListener(event, resumeAudio);
document.addEventListener('visibilitychange', () => audio && !document.hidden && resumeAudio());

export function playSound(name: keyof typeof SOUNDS): void {
  if (!soundOn.value || audio?.state !== 'running') return;
  let at = audio.currentTime;
  for (const [frequency, length] of SOUNDS[name]) {
    const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    at += length;
    note.stop(at);
  }
}
