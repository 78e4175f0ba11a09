import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button.tsx';
import type { Company } from '../mode.ts';
import { Banner } from './banner.tsx';
import { EmotePicker } from './emotes.tsx';
import { Invitation } from './invitation.tsx';
import { Lobby } from './lobby.tsx';
import { Overlay } from './overlay.tsx';
import type { RoomProps } from './room-props.ts';

export interface Presence extends Company {
  readonly room: string;
  /** The player saw this match end on an earlier visit. */
  readonly isOldNews: boolean;
  /** The next round or a rematch is a vote, and the table waits for the others'. */
  onward(step: 'next' | 'rematch'): ComponentChildren;
}

/** What a room in this state adds to the screens. */
export function companyOf(props: RoomProps, isOldNews: boolean): Presence {
  const { room, state, services, onRefusal } = props;
  const { info, seat, presence } = state;
  const { t } = services;
  const own = seat === null ? undefined : info.seats[seat];
  const waiting = !own || own.ready;

  return {
    room: info.id,
    isOldNews,
    playing: own !== undefined && !own.away,
    get advice() {
      return own?.away ? t('online.youAreAway') : null;
    },
    lobby: () => <Lobby {...props} />,
    banner: () => <Banner {...props} />,
    overlay: (panelOf, turn) => <Overlay {...props} panelOf={panelOf} shownTurn={turn} />,
    actions(onDialog) {
      if (!own) return <p class="aside">{t('online.spectator')}</p>;
      if (own.away) {
        return (
          <Button main spot="back" onClick={() => room.back().catch(onRefusal)}>
            {t('online.back')}
          </Button>
        );
      }
      return (
        <Button onClick={() => onDialog(<EmotePicker room={room} onClose={() => onDialog(null)} />)}>
          {t('online.say')}
        </Button>
      );
    },
    menu: () => (
      <>
        <p class="aside">{t('online.goesOn')}</p>
        <Invitation id={info.id} />
      </>
    ),
    absence(other) {
      if (info.seats[other]?.away) return t('online.standIn');
      return presence && !presence.seats.includes(other) ? t('online.offline') : null;
    },
    onward: (step) => (
      <Button main spot={step} disabled={waiting} onClick={() => room.next().catch(onRefusal)}>
        {t(waiting ? 'online.waitingForOthers' : `score.${step}`)}
      </Button>
    ),
  };
}
