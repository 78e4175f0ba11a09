import type { Aim, Stage } from './stage.ts';
import type { Feats } from './trophy.ts';

function meets({ feat, count, atMost }: Aim, feats: Feats): boolean {
  const done = feats[feat] ?? 0;
  return atMost ? done <= count : done >= count;
}

/** The stars of one try, as a mark. Each needs the win, and a try that was `helped` earns only the first. */
export function markOf({ aims }: Stage, { won, helped, feats }: { won: boolean; helped: boolean; feats: Feats }) {
  if (!won) return 0;
  return aims.reduce((mark, aim, i) => (!helped && meets(aim, feats) ? mark + (2 << i) : mark), 1);
}
