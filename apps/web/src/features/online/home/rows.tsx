import { RouteDialog } from '../../../app/route-dialog.tsx';
import { findGame } from '../../../games/registry.ts';
import { IconButton } from '../../../ui/icon.tsx';
import { FriendCard, InvitationCard } from '../people/cards.tsx';
import { friendsOf } from '../people/friends.ts';
import type { HomeProps } from './card.tsx';
import { inOrder } from './status.ts';
import { TableCard } from './table-card.tsx';

/** The most cards that a row of the home screen has room for. Its styles hide more on a small one. */
const IN_A_ROW = 4;

const tableCards = (props: HomeProps) => [
  ...props.online.invitations.value.map((invitation) => (
    <InvitationCard key={`to ${invitation.room.id}`} {...props} invitation={invitation} />
  )),
  ...inOrder(props.online.glances.value.values()).map((table) => (
    <TableCard key={table.room.id} {...props} table={table} />
  )),
];

const friendsIn = ({ app }: HomeProps) => friendsOf(app.profile).filter(({ game }) => findGame(game));

/** One row of online games and one of friends, however many there are. The rest are a tap away. */
export function HomeRows(props: HomeProps) {
  const { t, open, profile } = props.app;
  const [tables, friends] = [tableCards(props), friendsIn(props)];
  const showAll = () => open({ name: 'tables' });
  return (
    <div class="online-panel">
      {(tables.length > 0 || profile.seats.listed().length > 0) && (
        <section aria-label={t('home.online.tables')}>
          {tables.length === 0 ? (
            <p class="aside">{t('home.online.asking')}</p>
          ) : (
            <ul class="cards">{tables.slice(0, IN_A_ROW)}</ul>
          )}
          <button type="button" class="button all" data-count={Math.min(tables.length, IN_A_ROW + 1)} onClick={showAll}>
            <small>{t('tables.all')}</small> {tables.length}
          </button>
        </section>
      )}
      {friends.length > 0 && (
        <section aria-label={t('friends.title')}>
          <ul class="cards">
            {friends.slice(0, IN_A_ROW).map((friend) => (
              <FriendCard key={friend.person} {...props} friend={friend} />
            ))}
          </ul>
          <IconButton icon="forward" label={t('friends.all')} onClick={showAll} />
        </section>
      )}
    </div>
  );
}

export function AllTables(props: HomeProps) {
  const { t } = props.app;
  const [tables, friends] = [tableCards(props), friendsIn(props)];
  return (
    <RouteDialog title={t('online.title')}>
      {tables.length + friends.length === 0 && <p>{t('tables.none')}</p>}
      {tables.length > 0 && <h3>{t('home.online.tables')}</h3>}
      {tables.length > 0 && <ul class="cards">{tables}</ul>}
      {friends.length > 0 && <h3>{t('friends.title')}</h3>}
      {friends.length > 0 && (
        <ul class="cards">
          {friends.map((friend) => (
            <FriendCard key={friend.person} {...props} friend={friend} canForget />
          ))}
        </ul>
      )}
    </RouteDialog>
  );
}
