/** Puts a room in the address, or takes it out. Beside it stays only what is the player's own taste. */
export function setAddress(room: string | null) {
  const own = [...new URLSearchParams(location.search)].filter(([name]) => ['lang', 'speed', 'origin'].includes(name));
  const query = new URLSearchParams([...(room ? [['room', room]] : []), ...own]).toString();
  history.replaceState(null, '', location.pathname + (query && `?${query}`) + location.hash);
}

/**
 * Makes the browser's Back button lead from a table to the home screen, and keeps a game that was left from starting
 * again at a reload. Returns what to call with each screen. A frame shares its host's history, and leaves it alone.
 */
export function keepHistory(onBack: () => void): (atHome: boolean) => void {
  if (parent !== window) return () => {};
  let [wasHome, pushed]: [boolean | null, boolean] = [null, false];
  addEventListener('popstate', () => {
    pushed = false;
    onBack();
  });
  return (atHome) => {
    if (atHome && wasHome === false) setAddress(new URLSearchParams(location.search).get('room'));
    if (!atHome && wasHome && !pushed) {
      pushed = true;
      history.pushState(null, '');
    }
    wasHome = atHome;
  };
}
