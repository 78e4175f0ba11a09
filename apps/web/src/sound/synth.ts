import type { Cue as TableCue } from '@skiptable/table';

type Cue = Omit<TableCue, 'name'> & { readonly name: TableCue['name'] | 'win' };

interface Voice {
  readonly audio: AudioContext;
  readonly out: AudioNode;
  readonly when: number;
  readonly hiss: AudioBuffer;
}

const PENTATONIC = [0, 2, 4, 7, 9];
/** The pitch of a step up the major pentatonic scale from C5, in which any run of notes sounds well. */
const note = (step: number) => 523.25 * 2 ** (Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0) / 12);

function ring(
  { audio, out, when }: Voice,
  source: AudioScheduledSourceNode,
  via: AudioNode,
  gain: number,
  length: number,
) {
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, when).linearRampToValueAtTime(gain, when + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0005, when + length);
  via.connect(envelope).connect(out);
  source.start(when);
  source.stop(when + length);
}

function tone(voice: Voice, frequency: number, gain: number, length: number, bend = 1) {
  const oscillator = new OscillatorNode(voice.audio, { type: 'triangle', frequency: frequency * bend });
  oscillator.frequency
    .setValueAtTime(frequency * bend, voice.when)
    .exponentialRampToValueAtTime(frequency, voice.when + 0.06);
  ring(voice, oscillator, oscillator, gain, length);
}

function whiteNoise(): AudioBuffer {
  const noise = new AudioBuffer({ length: 4800, sampleRate: 48000 });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  return noise;
}

function rustle(voice: Voice, frequency: number, gain: number, length: number) {
  const source = new AudioBufferSourceNode(voice.audio, { buffer: voice.hiss });
  ring(voice, source, source.connect(new BiquadFilterNode(voice.audio, { type: 'bandpass', frequency })), gain, length);
}

function tune(voice: Voice, steps: readonly number[], beat: number) {
  steps.forEach((step, i) => {
    tone({ ...voice, when: voice.when + i * beat }, note(step), 0.16, i === steps.length - 1 ? 0.9 : 0.35);
  });
}

const SOUNDS: Readonly<Record<Cue['name'], (voice: Voice, step: number) => void>> = {
  deal: (voice) => rustle(voice, 2200 + 1200 * Math.random(), 0.3, 0.07),
  place(voice, step) {
    rustle(voice, 1300, 0.35, 0.05);
    tone(voice, 190 * 2 ** (step / 12), 0.26, 0.13, 1.5);
  },
  hop: (voice, step) => tone(voice, note(Math.min(step, 12)) * 0.75, 0.22, 0.28, 0.6),
  set: (voice) => tune(voice, [2, 3, 5, 7, 8], 0.07),
  win: (voice) => tune(voice, [0, 2, 3, 5, 3, 5, 7], 0.13),
};

export function createSound(fetchLate: <T>(load: () => Promise<T>) => Promise<T>) {
  let output: { audio: AudioContext; master: GainNode; hiss: AudioBuffer } | undefined;
  let [silent, musicWanted] = [false, false];
  /** Ends the music that plays, or is being fetched. */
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
    const stop = music?.signal;
    if (stop) void fetchLate(() => import('./music.ts')).then(({ playMusic }) => playMusic(master, stop));
    stayAwake(audio, 0);
  }

  /** Call on a press or a key: browsers allow sound only after one. That holds while it is silent too, for later. */
  function unlock() {
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    if (!output) {
      const audio = new AudioContext();
      output = { audio, master: new GainNode(audio), hiss: whiteNoise() };
      output.master.connect(audio.destination);
      follow();
      stayAwake(audio, 0);
    } else if (!silent && output.audio.state !== 'running') stayAwake(output.audio, 0);
  }

  function set(wanted: { silent: boolean; music: boolean }) {
    [silent, musicWanted] = [wanted.silent, wanted.music];
    follow();
  }

  /** Plays a cue during an animation of `ms`. What has not sounded when the signal aborts never does. */
  function play(cue: Cue, ms = 0, signal?: AbortSignal) {
    if (!output || silent) return;
    const { audio, master, hiss } = output;
    const { name, at = 0, step = 0, times = 1 } = cue;
    stayAwake(audio, ms);
    const out = new GainNode(audio, { gain: cue.faint ? 0.45 : 1 });
    out.connect(master);
    const count = ms > 0 ? times : 1;
    for (let i = 0; i < count; i++) {
      SOUNDS[name]({ audio, out, hiss, when: audio.currentTime + (ms / 1000) * (at + ((1 - at) * i) / count) }, step);
    }
    if (count > 1) signal?.addEventListener('abort', () => out.disconnect(), { once: true });
  }

  return { unlock, set, play };
}

export type Sound = ReturnType<typeof createSound>;
