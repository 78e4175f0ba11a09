import { partnerAt } from '../../../games/partners.ts';
import { appGame } from '../../../games/registry.ts';
import { dotted } from '../../../i18n/dotted.ts';
import { gameTitle } from '../../../platform/branding.ts';
import { inThrees, LocalWarning, useCodeLine, useInviteLink } from '../../../remote/invitation.tsx';
import { QrCode } from '../../../remote/qr-code.tsx';
import { at } from '../../../ui/at.ts';
import { Face } from '../../../ui/faces/face.tsx';
import { facesOf } from '../../../ui/faces/opponents.ts';
import { IconButton } from '../../../ui/icon.tsx';
import { Name } from '../../../ui/name.tsx';
import { namesOf, skillNote } from '../../../ui/names.ts';
import { planOf } from '../lobby/plan.ts';
import type { RoomProps } from '../room-props.ts';
import { canGrow, isOffline, isTaken } from '../room-seats.ts';
import { useSound } from './use-sound.ts';

/** The way in, and who has come, to be read from a sofa. It needs no input. */
export function ScreenLobby({ state, app }: RoomProps) {
  const { info, online } = state;
  const { t } = app;
  const { seats, host, code } = info;
  const [names, faces] = [namesOf(t, seats, null), facesOf(seats)];
  const hasSound = useSound(app);
  const link = useInviteLink({ room: info.id });
  const codeLine = useCodeLine(link);
  const isHosted = seats[host] && isTaken(seats[host]);
  const isAnyFree = seats.some(({ free }) => free);
  const plan = planOf(info);
  function noteOn(seat: number) {
    const partner = partnerAt(appGame(info.game), plan, seat);
    const paired = partner !== null && !seats[partner]?.free && `${t('seat.partner')}: ${names[partner]}`;
    return dotted(skillNote(t, at(seats, seat)), paired);
  }
  const next = isHosted ? t('screen.chooses', { name: at(names, host) }) : t('screen.first');
  const freeSeat = (key: number) => (
    <li key={key}>
      <span class="face free" /> <small>{t('online.free')}</small>
    </li>
  );
  return (
    <main class="screen-lobby">
      <IconButton icon="home" label={t('menu.home')} onClick={app.goHome} />
      <section class="way-in">
        <h1>{t(link === null ? 'invite.title' : 'invite.scan')}</h1>
        {link && <QrCode text={link} label={t('invite.qr')} />}
        {code && (
          <>
            <p>{codeLine}</p>
            <b translate={false} dir="ltr">
              {inThrees(code)}
            </b>
          </>
        )}
      </section>
      <section class="company">
        <h2>{isHosted ? gameTitle(info.game) : t('home.together')}</h2>
        <ul>
          {seats.map((seat, i) =>
            seat.free ? (
              freeSeat(i)
            ) : (
              <li
                key={`taken ${i}`}
                data-seat={i}
                class={seat.kind === 'human' && isOffline(state, i) ? 'absent' : undefined}
              >
                <Face face={at(faces, i)} mood="glad" /> <Name>{names[i]}</Name> <small>{noteOn(i)}</small>
              </li>
            ),
          )}
          {!isAnyFree && canGrow(info) && freeSeat(seats.length)}
        </ul>
        <p role="status">{online ? next : t('online.reconnecting')}</p>
        {!isAnyFree && !canGrow(info) && <p>{t('screen.full')}</p>}
        {!hasSound && <p class="aside">{t('screen.sound')}</p>}
        <LocalWarning />
      </section>
    </main>
  );
}
