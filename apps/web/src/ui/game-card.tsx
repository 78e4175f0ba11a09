import { useState } from 'preact/hooks';
import { namesOf, solePerson } from '../app/names.ts';
import { start } from '../app/session.ts';
import { choiceOf, LEVELS, loadSetup, saveSetup } from '../app/setups.ts';
import { gameTitle } from '../branding.ts';
import { list, t } from '../i18n/translate.ts';
import type { Setup, TableGame } from '../table/table-game.ts';
import { Button } from './button.tsx';
import { Choice } from './choice.tsx';
import { Picture } from './picture.tsx';
import { SetupDialog } from './setup-dialog.tsx';

function summary({ seats, target }: Setup): string {
  const who = solePerson(seats) === null ? `${list(namesOf(seats))}.` : t('home.youAnd', { count: seats.length - 1 });
  return target ? `${who} ${t('score.target', { target })}` : who;
}

export function GameCard({ ui }: { ui: TableGame }) {
  const { game } = ui;
  const [setup, setSetup] = useState(() => loadSetup(game));
  const [more, setMore] = useState(false);
  const levels = new Set(setup.seats.flatMap(({ kind }) => (kind === 'human' ? [] : kind)));
  const play = () => start(choiceOf(game, setup));

  function onChange(next: Setup) {
    setSetup(next);
    saveSetup(game, next);
  }

  return (
    <section class="game-card" aria-label={gameTitle(game.id)} data-game={game.id}>
      <div class="cover">
        <Picture sprites={ui.cover()} w={400} h={180} />
      </div>
      <div class="pitch">
        <h2>{gameTitle(game.id)}</h2>
        <p>{ui.blurb()}</p>
      </div>
      <Choice
        label={t('home.level')}
        value={levels.size === 1 ? [...levels][0] : undefined}
        options={LEVELS.map((value) => ({ value, text: t(`kind.${value}`), disabled: levels.size === 0 }))}
        onChange={(kind = 'medium') =>
          onChange({ ...setup, seats: setup.seats.map((seat) => (seat.kind === 'human' ? seat : { ...seat, kind })) })
        }
      />
      {ui.mainOptions({ setup, onChange })}
      <p class="summary">{summary(setup)}</p>
      <div class="buttons">
        <Button main onClick={play}>
          {t('home.play')}
        </Button>
        <Button onClick={() => setMore(true)}>{t('home.more')}</Button>
      </div>
      {more && <SetupDialog ui={ui} setup={setup} onChange={onChange} onPlay={play} onClose={() => setMore(false)} />}
    </section>
  );
}
