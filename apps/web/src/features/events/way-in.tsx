import { gameTitle } from '../../platform/branding.ts';
import { inThrees, LocalWarning } from '../../remote/invitation.tsx';
import { QrCode } from '../../remote/qr-code.tsx';
import { shortAddress } from '../../remote/server.ts';
import type { EventProps } from './event-props.ts';
import { linkTo } from './words.ts';

/** The QR code and the code, to be read from across a hall. */
export function WayIn({ state, app: { t } }: EventProps) {
  const { round, game, seats, code } = state;
  return (
    <section class="panel event-way-in" aria-label={t('invite.title')}>
      <QrCode text={linkTo(state)} label={t('invite.qr')} />
      <div>
        <h2>{t(round === 0 ? 'invite.scan' : 'event.late')}</h2>
        <small>{t('screen.code', { address: shortAddress() })}</small>
        <b translate={false}>{inThrees(code)}</b>
        {round === 0 && <p>{t('event.plan', { game: gameTitle(game), seats })}</p>}
        {round === 0 && <LocalWarning />}
      </div>
    </section>
  );
}
