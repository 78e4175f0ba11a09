import { useLayoutEffect, useMemo } from 'preact/hooks';
import { keepHistory } from '../app/address.ts';
import { goHome } from '../app/begin.ts';
import { frozen } from '../app/interruptions.ts';
import { snapshot } from '../app/session.ts';
import { branding } from '../branding.ts';
import { locale } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { online } from '../online/offer.ts';
import { ReplayScreen } from '../replay/replay-screen.tsx';
import { ReviewScreen } from '../replay/review-screen.tsx';
import { viewing } from '../replay/viewing.ts';
import { Home } from './home.tsx';
import { Notices } from './notices.tsx';
import { PlayScreen } from './play-screen.tsx';
import { watchPresses } from './repeats.ts';

export function App() {
  const now = useValue(snapshot);
  const inert = useValue(frozen);
  const room = useValue(online);
  const looking = useValue(viewing);
  const { language } = useValue(locale);

  const onScreen = useMemo(() => keepHistory(goHome), []);
  const atHome = !looking && !now.match && !room;
  useLayoutEffect(() => onScreen(atHome), [atHome]);

  // Set with the render, so that whoever sees a phase also finds its buttons.
  useLayoutEffect(() => {
    const root = document.documentElement;
    const outcome = now.phase === 'over' ? now.update?.standing.outcome : null;
    const phase = room && now.phase === 'home' ? 'waiting' : now.phase;
    const data = { phase, turn: now.update?.turn, winners: outcome?.winners, scores: outcome?.scores };
    for (const [name, value] of Object.entries(data)) {
      if (value === undefined) delete root.dataset[name];
      else root.dataset[name] = String(value);
    }
    root.lang = language;
    document.body.inert = inert;
  });

  useLayoutEffect(() => {
    addEventListener('keydown', () => document.documentElement.classList.add('keys'), true);
    addEventListener('pointerdown', () => document.documentElement.classList.remove('keys'), true);
    watchPresses();
    document.title = branding.title;
    for (const [name, colour] of Object.entries(branding.colours)) document.body.style.setProperty(`--${name}`, colour);
  }, []);

  function screen() {
    if (looking?.mode === 'replay') return <ReplayScreen key={looking} {...looking} />;
    if (looking?.mode === 'review') return <ReviewScreen key={looking} {...looking} />;
    if (now.match) return <PlayScreen key={now.match} {...now} match={now.match} />;
    return room ? room.lobby() : <Home />;
  }

  return (
    <>
      {screen()}
      {room?.banner()}
      <Notices />
    </>
  );
}
