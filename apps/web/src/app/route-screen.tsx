import type { ComponentChildren } from 'preact';
import { IconButton } from '../ui/icon.tsx';
import { useApp } from './app.ts';
import { useScreen } from './use-screen.ts';

interface Props {
  readonly title: string;
  readonly class?: string;
  /** What stands beside the title. */
  readonly tool?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function BackButton() {
  const { t, goBack } = useApp();
  return <IconButton icon="back" label={t('screen.back')} onClick={goBack} />;
}

/** A plain layout for a `screen` route: a header with the way back, and a body that scrolls. */
export function RouteScreen({ title, class: kind = '', tool, children }: Props) {
  return (
    <main class={`screen ${kind}`} {...useScreen('.button')}>
      <header>
        <BackButton />
        <h1>{title}</h1>
        {tool}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="screen-body sheet-body" tabIndex={0}>
        {children}
      </div>
    </main>
  );
}
