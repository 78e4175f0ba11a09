import { tidyName } from '@skiptable/engine';
import { type Connection, newToken, openEvent } from '@skiptable/online';
import { LIMITS } from '@skiptable/online/protocol';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { GameSwitch } from '../../app/game-switch.tsx';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { optionsOf } from '../../games/options.ts';
import { appGame, GAMES } from '../../games/registry.ts';
import { gameTitle } from '../../platform/branding.ts';
import { keepEvent } from '../../profile/events.ts';
import type { Setup } from '../../profile/setups.ts';
import { DAY, minutesAndSeconds } from '../../remote/clock.ts';
import { describe } from '../../remote/refusals.ts';
import { at } from '../../ui/at.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Fold } from '../../ui/fold.tsx';

/** For each pace, in seconds: the times that are offered for a round and for a move, and the usual ones. */
const PACES = {
  evening: { rounds: [600, 900, 1200, 1800, 2700], turns: [30, 60, 120, 300], roundSeconds: 1200, turnSeconds: 60 },
  league: { rounds: [3 * DAY, 7 * DAY, 14 * DAY], turns: [DAY, 3 * DAY], roundSeconds: 7 * DAY, turnSeconds: DAY },
};

interface Draft {
  readonly name: string;
  readonly game: string;
  readonly options: Setup['options'];
  readonly seats: number;
  readonly rounds: number;
  readonly roundSeconds: number | null;
  readonly turnSeconds: number;
}

const gameWithOptions = (game: string) => ({ game, options: appGame(game).shortGame });
const usualTimes = ({ roundSeconds, turnSeconds }: (typeof PACES)['evening']) => ({ roundSeconds, turnSeconds });

const Field: typeof Choice = (props) => (
  <>
    <h3>{props.label}</h3>
    <Choice {...props} />
  </>
);

export function NewEventDialog({ connection }: { connection: Connection }) {
  const app = useApp();
  const { t, profile, routes } = app;
  const first = { name: '', seats: 2, rounds: 4, ...gameWithOptions(at(GAMES, 0).game.id) };
  const [draft, setDraft] = useState<Draft>({ ...first, ...usualTimes(PACES.evening) });
  const [asking, setAsking] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const pace = draft.turnSeconds >= DAY ? 'league' : 'evening';
  const { Usual, RulePoints } = optionsOf(draft.game);
  const setup = {
    seats: Array.from({ length: draft.seats }, () => ({ kind: 'human' }) as const),
    options: draft.options,
  };
  const rules = { setup, onChange: ({ options }: Setup) => change({ options }) };
  const days = (seconds: number) => seconds >= DAY && t('online.days', { count: seconds / DAY });

  // With a keyboard, the organiser starts by typing. On a phone, that would cover half of the choices.
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (document.hasFocus() && matchMedia('(pointer: fine)').matches) nameField.current?.focus({ preventScroll: true });
  }, []);

  async function open() {
    const [asked, token] = [routes.peek(), newToken()];
    setAsking(true);
    try {
      const event = await openEvent(connection, { ...draft, name: tidyName(draft.name, LIMITS.eventName) }, { token });
      keepEvent(profile, event.state.id, token, { organises: true });
      event.close();
      // The organiser may have gone elsewhere while the answer was on its way.
      if (routes.peek() === asked) app.replace({ name: 'event', event: event.state.id });
    } catch (error) {
      setTrouble(describe(error, app));
      setAsking(false);
    }
  }

  const footer = (
    <>
      {trouble && <p role="alert">{trouble}</p>}
      <Button main spot="open-event" disabled={asking} onClick={open}>
        {t('event.open')}
      </Button>
    </>
  );
  return (
    <RouteDialog title={t('event.new')} class="new-event" footer={footer}>
      <input
        ref={nameField}
        aria-label={t('event.name')}
        placeholder={t('event.name.example', { game: gameTitle(draft.game) })}
        dir="auto"
        maxLength={LIMITS.eventName}
        value={draft.name}
        onInput={({ currentTarget }) => change({ name: currentTarget.value })}
      />
      <GameSwitch
        label={t('event.game')}
        games={GAMES.map(({ game }) => game.id)}
        value={draft.game}
        onChange={(game) => change(gameWithOptions(game))}
      />
      {Usual && <Usual {...rules} />}
      <Field
        label={t('event.seats')}
        value={draft.seats}
        options={[2, 3, 4].map((value) => ({ value, text: String(value) }))}
        onChange={(seats) => change({ seats })}
      />
      <label class="pick">
        <b>{t('event.rounds')}</b>
        <select value={draft.rounds} onChange={({ currentTarget }) => change({ rounds: Number(currentTarget.value) })}>
          {Array.from({ length: LIMITS.rounds }, (_, i) => (
            <option key={i} value={i + 1}>
              {i + 1}
            </option>
          ))}
        </select>
      </label>
      <Choice<keyof typeof PACES>
        label={t('event.pace')}
        value={pace}
        options={(['evening', 'league'] as const).map((value) => ({
          value,
          text: t(`event.${value}`),
          detail: t(`event.${value}.line`),
        }))}
        onChange={(chosen) => change(usualTimes(PACES[chosen]))}
      />
      <Field
        label={t('event.roundTime')}
        value={draft.roundSeconds}
        options={[
          ...PACES[pace].rounds.map((value) => ({
            value,
            text: days(value) || t('event.minutes', { count: value / 60 }),
          })),
          { value: null, text: t('event.noLimit') },
        ]}
        onChange={(roundSeconds) => change({ roundSeconds })}
      />
      <Fold title={t('setup.more')} inUse={false}>
        <Field
          label={t('online.turnTime')}
          value={draft.turnSeconds}
          options={PACES[pace].turns.map((value) => ({ value, text: days(value) || minutesAndSeconds(value) }))}
          onChange={(turnSeconds) => change({ turnSeconds })}
        />
        {RulePoints && <RulePoints {...rules} />}
      </Fold>
    </RouteDialog>
  );
}
