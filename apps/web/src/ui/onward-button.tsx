import { t } from '../i18n/translate.ts';
import { online } from '../online/offer.ts';
import { Button } from './button.tsx';

/** Leads to the next round or a rematch. Online it is a vote, and the table waits for the others'. */
export function OnwardButton({ spot, onClick }: { spot: 'next' | 'rematch'; onClick(): void }) {
  const room = online.get();
  return (
    <Button main spot={spot} disabled={room?.waiting} onClick={room?.next ?? onClick}>
      {t(room?.waiting ? 'online.waitingForOthers' : `score.${spot}`)}
    </Button>
  );
}
