// A slow round of four chords, with a melody that wanders over the scale of the game's other sounds.
const BEAT = 0.85;
const BEATS_IN_A_BAR = 4;
/** How far ahead bars are laid down, in seconds, so that a busy page leaves no gap. */
const AHEAD = 1.5;
const LOUDNESS = 0.3;

/** C, A minor, F and G, in semitones from middle C. The first of each is the bass. */
const CHORDS = [
  [-12, -5, 4],
  [-15, -8, 0],
  [-19, -12, -3],
  [-17, -10, 2],
];
const SCALE = [7, 9, 12, 14, 16, 19, 21];
/** The beats of a bar on which the melody sounds. Each eighth bar rests. */
const RHYTHMS = [[0, 1.5, 2], [0, 1], [0.5, 1, 2, 3], [0], [0, 1, 2.5], [1, 2], [0, 1.5, 2, 3], []];

/** Sounds a note that swells for `rise` seconds, and has died away after `length`. */
function sound(out: AudioNode, semitones: number, when: number, gain: number, rise: number, length: number) {
  const tone = new OscillatorNode(out.context, { frequency: 261.63 * 2 ** (semitones / 12) });
  const envelope = new GainNode(out.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, when).linearRampToValueAtTime(gain, when + rise);
  envelope.gain.setTargetAtTime(0, when + rise, (length - rise) / 5);
  tone.connect(envelope).connect(out);
  tone.start(when);
  tone.stop(when + length);
}

/** Plays into `master` until the signal aborts. It keeps the audio's own time, so a suspended context only waits. */
export function playMusic(master: AudioNode, stop: AbortSignal) {
  if (stop.aborted) return;
  const audio = master.context;
  const out = new GainNode(audio, { gain: LOUDNESS });
  let [bar, next, step] = [0, 0, 2];

  function playBar(when: number) {
    for (const note of CHORDS[bar % CHORDS.length] ?? []) sound(out, note, when, 0.07, 1.2 * BEAT, 12 * BEAT);
    for (const beat of RHYTHMS[bar % RHYTHMS.length] ?? []) {
      const stride = (Math.random() < 0.75 ? 1 : 2) * (Math.random() * (SCALE.length - 1) > step ? 1 : -1);
      step = Math.max(0, Math.min(SCALE.length - 1, step + stride));
      const note = SCALE[step] ?? 0;
      sound(out, note, when + beat * BEAT, 0.09, 0.02, 3 * BEAT);
      sound(out, note + 12, when + beat * BEAT, 0.015, 0.01, BEAT);
    }
  }

  function keepAhead() {
    next = Math.max(next, audio.currentTime + 0.05);
    if (next > audio.currentTime + AHEAD) return;
    playBar(next);
    [bar, next] = [bar + 1, next + BEATS_IN_A_BAR * BEAT];
  }

  const timer = setInterval(keepAhead, 500);
  out.connect(master);
  keepAhead();
  stop.addEventListener('abort', () => {
    clearInterval(timer);
    out.gain.setTargetAtTime(0, audio.currentTime, 0.05);
    setTimeout(() => out.disconnect(), 400);
  });
}
