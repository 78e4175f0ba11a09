import { useLayoutEffect } from 'preact/hooks';
import { KitContext } from '../kit/kit.ts';
import { NoticeBoard } from '../kit/notice-board.tsx';
import { branding } from '../platform/branding.ts';
import { AnalysisScreen } from '../screens/analysis/analysis-screen.tsx';
import { AppContext } from '../screens/app.ts';
import { Home } from '../screens/home/home.tsx';
import { JourneyScreen, Waiting } from '../screens/journey/journey-screen.tsx';
import { LobbyScreen } from '../screens/lobby/lobby-screen.tsx';
import { PlayScreen } from '../screens/play/play-screen.tsx';
import { PuzzlesScreen } from '../screens/puzzles/puzzles-screen.tsx';
import type { WholeApp } from './create-app.ts';

/** The screen that the chart names. */
function screenOf({ screen, state, sitting: { value: sitting } }: WholeApp) {
  const { viewing, road, list } = state.value.context;
  const match = sitting?.snapshot.value.match;
  if (sitting?.mode.solving) return <PuzzlesScreen {...{ list, sitting }} />;
  switch (screen.value) {
    case 'home':
    case 'statistics':
      return <Home statistics={screen.value === 'statistics'} />;
    case 'road':
      return <JourneyScreen road={road} />;
    case 'trophies':
      return <JourneyScreen road={null} />;
    case 'puzzles':
      return <PuzzlesScreen list={list} sitting={null} />;
    case 'lobby':
      return sitting?.mode.company ? <LobbyScreen sitting={sitting} /> : <Waiting />;
    case 'play':
      return sitting && match && <PlayScreen key={match} {...{ sitting, match }} />;
    case 'analysis':
      return viewing && <AnalysisScreen key={viewing} {...viewing} />;
  }
}

export function Shell({ app }: { app: WholeApp }) {
  const { mode, snapshot } = app.sitting.value ?? {};
  const { phase = 'home', update } = snapshot?.value ?? {};
  const outcome = phase === 'over' ? update?.standing.outcome : null;
  const data = {
    phase: app.screen.value === 'lobby' ? 'waiting' : phase,
    turn: update?.turn,
    winners: outcome?.winners,
    scores: outcome?.scores,
  };
  const [language, inert] = [app.locale.value.language, app.frozen.value];

  // Set with the render, so that whoever sees a phase also finds its buttons.
  useLayoutEffect(() => {
    const root = document.documentElement;
    for (const [name, value] of Object.entries(data)) {
      if (value === undefined) delete root.dataset[name];
      else root.dataset[name] = String(value);
    }
    root.lang = language;
    document.body.inert = inert;
  });

  useLayoutEffect(() => {
    document.title = branding.title;
    for (const [name, colour] of Object.entries(branding.colours)) document.body.style.setProperty(`--${name}`, colour);
  }, []);

  return (
    <AppContext.Provider value={app}>
      <KitContext.Provider value={app}>
        {screenOf(app)}
        {mode?.company?.value?.banner(app.screen.value === 'analysis')}
        {app.afar.search.value?.view(app.screen.value === 'home')}
        <NoticeBoard />
      </KitContext.Provider>
    </AppContext.Provider>
  );
}
