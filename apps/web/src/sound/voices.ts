import type { Cue as TableCue } from '@skiptable/table';

export type Cue = Omit<TableCue, 'name'> & { readonly name: TableCue['name'] | 'win' | 'turn' };

interface Voice {
  readonly audio: AudioContext;
  readonly out: AudioNode;
  readonly when: number;
  readonly hiss: AudioBuffer;
  /** How long the animation lasts, in seconds. */
  readonly span: number;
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

export function whiteNoise(): AudioBuffer {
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
    tone(later(voice, i * beat), note(step), 0.16, i === steps.length - 1 ? 0.9 : 0.35);
  });
}

const later = (voice: Voice, seconds: number) => ({ ...voice, when: voice.when + seconds });

/** Notes that climb from the step `from` and swell, over the first `share` of the animation. */
function climb(voice: Voice, from: number, most: number, share: number) {
  const count = Math.min(most, Math.floor((voice.span * share) / 0.03));
  for (let i = 0; i < count; i++) {
    tone(later(voice, (voice.span * share * i) / count), note(from + i) / 2, 0.05 + (0.1 * i) / count, 0.14);
  }
  return later(voice, voice.span * share);
}

function chord(voice: Voice, steps: readonly number[]) {
  rustle(voice, 5000, 0.2, 0.1);
  for (const step of steps) tone(voice, note(step), 0.09, 0.9);
}

export const SOUNDS: Readonly<Record<Cue['name'], (voice: Voice, step: number) => void>> = {
  deal: (voice) => rustle(voice, 2200 + 1200 * Math.random(), 0.3, 0.07),
  place(voice, step) {
    rustle(voice, 1300, 0.35, 0.05);
    tone(voice, 190 * 2 ** (step / 12), 0.26, 0.13, 1.5);
  },
  hop(voice, step) {
    const pitch = note(Math.min(step, 12)) * 0.75;
    tone(voice, pitch, 0.22, 0.28, 0.6);
    // From the second hop on, the landing rings too, louder each time.
    if (step > 0) tone(later(voice, voice.span * 0.72), pitch * 1.5, Math.min(0.16, 0.03 + step * 0.03), 0.4);
  },
  flourish: (voice, step) => tune(voice, [0, 2, 3, 5, 7, 8, 10].slice(0, step + 2), 0.07),
  stock(voice, step) {
    SOUNDS.place(voice, 0);
    const from = Math.min(step, 6);
    tune(voice, [from, from + 2, from + 3, from + 5].slice(0, step + 1), 0.06);
  },
  pile: (voice) => chord(climb(voice, 0, 12, 0.5), [5, 7, 8]),
  finale: (voice) => chord(climb(voice, 0, 15, 0.46), [0, 3, 5, 7, 10]),
  set: (voice) => tune(voice, [2, 3, 5, 7, 8], 0.07),
  turn: (voice) => tune(voice, [3, 5], 0.12),
  win: (voice) => tune(voice, [0, 2, 3, 5, 3, 5, 7], 0.13),
};
