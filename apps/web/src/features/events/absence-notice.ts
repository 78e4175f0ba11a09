import type { ClubEvent } from '@skiptable/online';
import type { App } from '../../app/app.ts';
import { tellRefusal } from '../../remote/refusals.ts';
import { takesPlayers } from './counts.ts';

/**
 * Somebody who is no longer being seated must hear of it wherever they are. Gives what to call at each change, and with
 * `false` at the end.
 */
export function absenceNotice(event: ClubEvent, app: App) {
  const { t, notices, routes } = app;
  const notice = {
    text: () => t('event.you.absent'),
    action: { text: () => t('event.joinAgain'), run: () => event.join().catch((error) => tellRefusal(error, app)) },
  };
  let wasAbsent = false;
  return (isFollowed = true) => {
    const isAbsent = isFollowed && event.state.status === 'absent' && takesPlayers(event.state);
    // The event's own screen says it too.
    if (isAbsent && !wasAbsent && routes.peek().at(-1)?.name !== 'event') notices.add(notice);
    if (!isAbsent && wasAbsent) notices.dismiss(notice);
    wasAbsent = isAbsent;
  };
}
