import { useMemo } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { resultOf } from '../results.ts';
import type { RoomProps } from '../room-props.ts';
import { Clock, isAnyReady, ReadyLine } from './ready-line.tsx';

/** Lies over every screen and dialog, since a room does not wait for a player who is reading. */
export function Banner({ analysing, ...props }: RoomProps & { analysing: boolean }) {
  const { info, online, overdue, update } = props.state;
  const { t, goBack } = props.app;
  const matchBefore = useMemo(() => info.match, [analysing]);
  const wanted = Boolean(update?.legal.length) && !(info.event && resultOf(info));

  function trouble() {
    const sending = overdue === 'move' && t('online.sending');
    const silent = overdue !== null && overdue !== 'emote' && t('online.noAnswer');
    // The lobby's title tells of a lost connection.
    return online ? sending || silent : update && [t('online.reconnecting'), sending].filter(Boolean).join(' ');
  }

  function news() {
    const text = trouble();
    if (text) return <p key="trouble">{text}</p>;
    if (analysing && (wanted || info.match !== matchBefore)) {
      return (
        <p key="dealt">
          <span>
            {[info.match !== matchBefore && t('online.dealt'), wanted && t('seat.yourTurn')].filter(Boolean).join(' ')}
          </span>
          {wanted && <Clock {...props} />}
          <Button main onClick={goBack}>
            {t('online.toTable')}
          </Button>
        </p>
      );
    }
    if (analysing) return isAnyReady(props) && <ReadyLine {...props} />;
    if (props.catchingUp) return <p key="since">{t('since.showing')}</p>;
    return (
      wanted &&
      !info.slow &&
      !resultOf(info) && (
        <p class="over-dialogs">
          <span>{t('seat.yourTurn')}</span> <Clock {...props} />
        </p>
      )
    );
  }

  return (
    <div class={analysing ? 'banner above' : 'banner'} role="alert">
      {news()}
    </div>
  );
}
