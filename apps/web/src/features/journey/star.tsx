export const STAR = 'M12 2.6l2.9 6 6.5.9-4.7 4.6 1.1 6.5-5.8-3.1-5.8 3.1 1.1-6.5L2.6 9.5l6.5-.9z';

/** One that is not `won` is hollow. Without a `label` it is decoration. */
export function Star({ won, label }: { won: boolean; label?: string }) {
  return (
    <svg class={won ? 'star won' : 'star'} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={STAR} />
    </svg>
  );
}
