import { useEffect } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Name } from '../../../ui/name.tsx';
import type { RoomProps } from '../room-props.ts';
import { isAlone } from '../room-seats.ts';
import { FriendFace } from './friend-face.tsx';
import { friendsOf } from './friends.ts';
import { invite, nameOf } from './play-again.ts';

/** How many friends who have not been asked are offered. */
const MOST = 5;

/** Two who ask each other at the same moment each wait alone. The one whose room has the later id goes over to the other. */
function useCrossedInvitations({ room, state: { info, seat }, online, app }: RoomProps) {
  const crossed = online.invitations.value.find(({ room: theirs, from }) =>
    info.invited?.some(({ person, declined }) => !declined && person === theirs.seats[from]?.person),
  );
  const target =
    seat !== null && isAlone(info, seat) && crossed && crossed.room.id < info.id ? crossed.room.id : undefined;
  useEffect(() => {
    if (target)
      room.resign().then(
        () => app.reset({ name: 'room', room: target }),
        () => {},
      );
  }, [target]);
}

/** In a lobby: how those who were asked have answered, and others who could be asked to a free seat. */
export function AskFriends(props: RoomProps) {
  const { room, app } = props;
  const [{ t }, { info, seat }] = [app, props.state];
  useCrossedInvitations(props);
  const answerOf = (person: string) => info.invited?.find((one) => one.person === person);
  const absent = friendsOf(app.profile).filter(({ person }) => !info.seats.some((other) => other.person === person));
  const asked = absent.filter(({ person }) => answerOf(person));
  const isWanted =
    info.seats.filter(({ free }) => free).length > (info.invited?.filter((one) => !one.declined).length ?? 0);
  const others = isWanted && !info.grows ? absent.filter((friend) => !asked.includes(friend)).slice(0, MOST) : [];
  if (seat === null || asked.length + others.length === 0) return null;
  return (
    <>
      <h3>{t('friends.title')}</h3>
      {absent
        .filter((friend) => asked.includes(friend) || others.includes(friend))
        .map((friend) => {
          const [name, answer] = [nameOf(t, friend), answerOf(friend.person)];
          return (
            <div key={friend.person} class="seat-row">
              <FriendFace friend={friend} />
              <span class="who" role="status">
                <Name>{name}</Name>
                {answer && <small>{t(answer.declined ? 'tables.declined' : 'tables.invited')}</small>}
              </span>
              {!answer && (
                <Button onClick={() => invite(room, friend.person, app)}>
                  {t('invite.title')} <span class="unseen">{name}</span>
                </Button>
              )}
            </div>
          );
        })}
    </>
  );
}
