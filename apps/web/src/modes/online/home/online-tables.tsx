import type { Services } from '../../mode.ts';
import { onlineOffered, useOnline } from '../online.ts';

/** This browser's online tables. Their place is kept from the first paint, so that nothing moves under a finger. */
export function OnlineTables({ services }: { services: Services }) {
  const { t, profile, afar } = services;
  const hasAny = onlineOffered() && profile.tokens.seats().length > 0;
  const online = useOnline(hasAny);
  if (!hasAny) return null;
  return (
    <section class="online-tables" aria-label={t('tables.title')}>
      {online && afar.glances.value.size > 0 ? (
        <online.TableList services={services} />
      ) : (
        <p class="aside">{t('tables.asking')}</p>
      )}
    </section>
  );
}
