const COLOURS = ['#f0505c', '#ff9a3c', '#ffd84a', '#3cc47c', '#4a9bff'];

/** Multiples of an irrational number fall evenly between 0 and 1, and look like chance. */
const scatter = (i: number, root: number) => (i * Math.sqrt(root)) % 1;

const PIECES = Array.from({ length: 60 }, (_, i) => ({
  left: `${100 * scatter(i, 2)}%`,
  background: COLOURS[i % COLOURS.length],
  animationDelay: `${0.9 * scatter(i, 3)}s`,
  animationDuration: `${1.6 + scatter(i, 5)}s`,
  '--drift': `${160 * scatter(i, 7) - 80}px`,
}));

/** Falls once. Each piece rests above the screen, so with reduced motion none is seen. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style, i) => (
        <i key={i} style={style} />
      ))}
    </div>
  );
}
