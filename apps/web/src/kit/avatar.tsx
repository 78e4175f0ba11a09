import { tidyName } from '@skiptable/engine';

const COLOURS = ['#ffc83d', '#9fd0ff', '#ffb3c1', '#b8f0c8', '#d9c2ff', '#ffd2a1'];

const initial = (name: string) => (/ (\d)$/.exec(name)?.[1] ?? tidyName(name, 1)).toUpperCase();

export function Avatar({ seat, name }: { seat: number; name: string }) {
  return (
    <span class="avatar" style={{ background: COLOURS[seat] }} aria-hidden="true" translate={false}>
      {initial(name)}
    </span>
  );
}
