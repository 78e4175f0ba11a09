// A process that starts a session of its own and outlives its parent is in no group or tree that we know. It still has
// the environment that it inherited, which Linux lets us see.
import { readdirSync, readFileSync } from 'node:fs';

/** Empty if the process has gone, or is another user's. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

/** It is the 20th field after the name, which is in brackets and may hold anything. */
const startTime = (pid: string) => Number(readProc(pid, 'stat').split(') ').at(-1)?.split(' ')[19]);

function findMarked(mark: string): number[] {
  if (process.platform !== 'linux') return [];
  const ownStart = startTime('self');
  return readdirSync('/proc')
    .filter((pid) => /^\d+$/.test(pid) && startTime(pid) >= ownStart && readProc(pid, 'environ').includes(mark))
    .map(Number);
}

/** Signals a process, or a group by its negative id, unless it has ended. */
export function signal(pid: number, name: NodeJS.Signals) {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended.
  }
}

/** An environment with a mark of its own, and the way to kill whatever has inherited it. */
export function markedEnvironment() {
  const mark = `SKIP_TABLE_${crypto.randomUUID().replaceAll('-', '')}`;
  function killMarked() {
    const killed = new Set<number>();
    // One of them may start another before it is killed.
    for (let found = findMarked(mark); found.some((pid) => !killed.has(pid)); found = findMarked(mark)) {
      for (const pid of found) {
        signal(pid, 'SIGKILL');
        killed.add(pid);
      }
    }
  }
  return { env: { ...process.env, [mark]: '1' }, killMarked };
}
