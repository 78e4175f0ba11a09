import { playMusic } from './music.ts';
import { vibrate, wantsVibration } from './vibration.ts';
import { type Cue, SOUNDS, whiteNoise } from './voices.ts';

export function createSound() {
  let output: { audio: AudioContext; master: GainNode; hiss: AudioBuffer } | undefined;
  let [silent, musicWanted] = [false, false];
  let vibrates: boolean | undefined;
  /** Ends the music that plays. */
  let music: AbortController | undefined;
  let nap: ReturnType<typeof setTimeout> | undefined;

  /** A running audio context keeps a core awake, so it is suspended between sounds. */
  function stayAwake(audio: AudioContext, ms: number) {
    void audio.resume().catch(() => {});
    clearTimeout(nap);
    if (!music) nap = setTimeout(() => void audio.suspend().catch(() => {}), ms + 2500);
  }

  function follow() {
    if (!output) return;
    const { audio, master } = output;
    master.gain.value = silent ? 0 : 1;
    const plays = musicWanted && !silent;
    if (plays === (music !== undefined)) return;
    music?.abort();
    music = plays ? new AbortController() : undefined;
    if (music) playMusic(master, music.signal);
    stayAwake(audio, 0);
  }

  /** Call once the browser allows sound. That holds while it is silent too, for later. */
  function open() {
    if (!output) {
      const audio = new AudioContext();
      output = { audio, master: new GainNode(audio), hiss: whiteNoise() };
      output.master.connect(audio.destination);
      follow();
      stayAwake(audio, 0);
    } else if (!silent && output.audio.state !== 'running') stayAwake(output.audio, 0);
  }

  /** Call on a press or a key: most browsers allow sound only after one. */
  function unlock() {
    if (typeof AudioContext !== 'undefined' && navigator.userActivation?.hasBeenActive !== false) open();
  }

  function set(wanted: { silent: boolean; music: boolean; vibrates: boolean | undefined }) {
    [silent, musicWanted, vibrates] = [wanted.silent, wanted.music, wanted.vibrates];
    follow();
  }

  /** Plays a cue during an animation of `ms`, with its vibration. What has not sounded when the signal aborts never does. */
  function play(cue: Cue, ms = 0, signal?: AbortSignal) {
    // Browsers allow neither before the first press.
    if (!output) return;
    if (wantsVibration(vibrates)) vibrate(cue, ms, signal);
    if (silent) return;
    const { audio, master, hiss } = output;
    const { name, at = 0, step = 0, times = 1 } = cue;
    stayAwake(audio, ms);
    const out = new GainNode(audio, { gain: cue.faint ? 0.45 : 1 });
    out.connect(master);
    const count = ms > 0 ? times : 1;
    for (let i = 0; i < count; i++) {
      SOUNDS[name](
        { audio, out, hiss, span: ms / 1000, when: audio.currentTime + (ms / 1000) * (at + ((1 - at) * i) / count) },
        step,
      );
    }
    const isLong = count > 1 || name === 'finale';
    if (isLong) signal?.addEventListener('abort', () => out.disconnect(), { once: true });
  }

  return { open, unlock, set, play };
}

export type Sound = ReturnType<typeof createSound>;
