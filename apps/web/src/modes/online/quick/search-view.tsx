import type { ReadonlySignal, Signal } from '@preact/signals';
import { botSeat } from '@skiptable/engine';
import { useEffect, useState } from 'preact/hooks';
import type { AppGame } from '../../../games/app-game.ts';
import { homeSetup, topSkill } from '../../../games/line-up.ts';
import { Button } from '../../../kit/button.tsx';
import { opponentAt } from '../../../kit/cast/cast.ts';
import { Face } from '../../../kit/cast/face.tsx';
import { OWN_FACES } from '../../../kit/cast/faces.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { useBack } from '../../../kit/use-back.ts';
import { gameTitle } from '../../../platform/branding.ts';
import { NEWCOMER } from '../../../profile/strength.ts';
import type { Services } from '../../mode.ts';
import { minutesAndSeconds } from '../clock.ts';

const OFFER_SECONDS = 15;

interface Props {
  readonly game: AppGame;
  readonly services: Services;
  readonly since: number;
  /** Whether the player has taken the offer of a bot. */
  readonly withBot: Signal<boolean>;
  readonly unreachable: ReadonlySignal<boolean>;
  readonly atHome: boolean;
  onStop(): void;
}

function Waiting({ game, services: { t, go, profile }, since, withBot, unreachable, onStop }: Props) {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor((Date.now() - since) / 1000)), 250);
    return () => clearInterval(timer);
  }, []);
  useBack(onStop);
  const skill = topSkill(homeSetup(game, profile).seats) || NEWCOMER;
  const offers = seconds >= OFFER_SECONDS;

  function playBot() {
    withBot.value = true;
    // The daily deal's options are those of a short, even game for two.
    go({
      mode: 'free',
      choice: { game: game.game.id, seats: [{ kind: 'human' }, botSeat(skill)], options: game.daily },
    });
  }

  return (
    <Dialog
      title={`${gameTitle(game.game.id)} · ${t('quick.title')}`}
      class="slim searching"
      onClose={onStop}
      footer={<Button onClick={onStop}>{t('quick.stop')}</Button>}
    >
      <div class="pairing">
        <Face face={profile.settings.now.value.face ?? OWN_FACES[0]} mood="thinking" />
        <b role="timer" translate={false}>
          {minutesAndSeconds(seconds)}
        </b>
        <span class="face free" />
      </div>
      <p role="status">{t(unreachable.value ? 'online.tryingAgain' : offers ? 'quick.nobody' : 'quick.looking')}</p>
      {offers ? (
        <Button main spot="bot" onClick={playBot}>
          {t('quick.bot', { name: t(`cast.${opponentAt(skill)}`) })}
        </Button>
      ) : (
        <p class="aside">{t('quick.line')}</p>
      )}
    </Dialog>
  );
}

/** A dialog at home. Going anywhere but to the game with a bot ends the search, and so does coming home from that. */
export function SearchView(props: Props) {
  const { withBot, atHome, onStop } = props;
  const hasLeft = atHome === withBot.value;
  useEffect(() => {
    if (hasLeft) onStop();
  }, [hasLeft]);
  return withBot.value ? null : <Waiting {...props} />;
}
