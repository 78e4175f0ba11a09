/** The parameters that stand for a setting. */
export const SETTINGS = ['lang', 'speed', 'taps', 'theme'];

/** The parameters that are the player's taste, or the host page's word on its frame, and no part of a game. */
const TASTE = [...SETTINGS, 'origin', 'table', 'downloads'];

function keep(search: string, test: (name: string) => boolean, ...first: [string, string][]): string {
  const query = String(
    new URLSearchParams([...first, ...[...new URLSearchParams(search)].filter(([name]) => test(name))]),
  );
  return query && `?${query}`;
}

/** The game that a query asks for, in whatever language and at whatever speed. */
export const gameIn = (search: string) => keep(search, (name) => !TASTE.includes(name));

/** The page's query and its history. */
export function createAddress() {
  /** Every entry that this page has made shows this query, so that Back never brings an old one up again. */
  let search: string | undefined;

  function write(next = search ?? location.search) {
    search = next;
    if (next !== location.search) history.replaceState(history.state, '', location.pathname + next + location.hash);
  }

  return {
    /** Puts a room in the address, or takes it out. Beside it stays only what is the player's taste. */
    setRoom: (room: string | null) =>
      write(
        keep(
          location.search,
          (name) => TASTE.includes(name),
          ...(room ? [['room', room] satisfies [string, string]] : []),
        ),
      ),
    /** Puts the puzzle on the table in the address, or takes it out. A frame's address is its host's. */
    setPuzzle(id: string | null) {
      if (parent !== window || new URLSearchParams(location.search).get('puzzle') === id) return;
      write(
        keep(location.search, (name) => name !== 'puzzle', ...(id ? [['puzzle', id] satisfies [string, string]] : [])),
      );
    },
    drop(names: readonly (string | undefined)[]) {
      const query = new URLSearchParams(location.search);
      if (names.some((name) => name && query.has(name))) write(keep(location.search, (name) => !names.includes(name)));
    },
    /**
     * Makes the browser's Back button lead to the screen before, and keeps a game that was left from starting again at
     * a reload. Returns what to call with the depth of each screen. A frame shares its host's history, and leaves it alone.
     */
    keepHistory(onBack: () => void): (depth: number) => void {
      if (parent !== window) return () => {};
      const entryDepth = () => Number(history.state?.depth ?? 0);
      let pushed = entryDepth();
      /** The depth of the page's first entry. Back from a game that a link opened leaves the site. */
      let base = Infinity;
      let current = 0;
      addEventListener('popstate', () => {
        const wentBack = entryDepth() < pushed;
        pushed = entryDepth();
        write();
        if (wentBack) onBack();
      });
      return (depth) => {
        if (depth === 0 && current > 0) write(keep(location.search, (name) => name === 'room' || TASTE.includes(name)));
        [current, base] = [depth, Math.min(base, depth)];
        while (pushed < depth - base) history.pushState({ depth: ++pushed }, '');
      };
    },
  };
}
