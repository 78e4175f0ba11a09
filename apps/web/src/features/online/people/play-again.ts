import { computed, effect, untracked } from '@preact/signals';
import { shownName } from '@skiptable/engine';
import { followInvitations, type Invitation, type Room } from '@skiptable/online';
import type { App } from '../../../app/app.ts';
import type { Route } from '../../../app/routes.ts';
import { findGame } from '../../../games/registry.ts';
import type { Translate } from '../../../i18n/translate.ts';
import { isRefusal, tellRefusal } from '../../../remote/refusals.ts';
import type { OnlineState } from '../online-state.ts';
import { type Friend, friendsOf, invitableIdentities, ownIdentity } from './friends.ts';

export const nameOf = (t: Translate, friend: { readonly name?: string | undefined } | undefined) =>
  shownName(friend?.name ?? '') || t('friends.unnamed');

/** Where Play again leads: to a room that one of the two has already asked the other to, or else to a new one. */
export function routeToPlay(friend: Friend, { invitations, glances }: OnlineState): Route<'room'> {
  const { person, game, options, target, turnSeconds } = friend;
  const theirs = invitations.value.find(({ room, from }) => room.seats[from]?.person === person);
  const own = [...glances.value.values()].find(
    ({ room }) =>
      room.seats.some(({ free }) => free) && room.invited?.some((one) => one.person === person && !one.declined),
  );
  const waiting = theirs ?? own;
  if (waiting) return { name: 'room', room: waiting.room.id };
  const seats = [{ kind: 'human' }, { kind: 'human' }] as const;
  return { name: 'room', choice: { game, seats, options, target }, turnSeconds, invite: person };
}

const findFriend = (person: string | undefined, { profile }: App) =>
  friendsOf(profile).find((one) => one.person === person);

/** For a room with a friend, the one that they know the player by. */
export function identityFor(route: Route<'room'>, app: App, { invitations, identities }: OnlineState): string {
  const known =
    'room' in route
      ? invitations.value.find(({ room }) => room.id === route.room)?.identity
      : identities.get(findFriend(route.invite, app)?.knownAs ?? '');
  return known ?? ownIdentity(app.profile);
}

/** Somebody who has forgotten the player is as hard to reach as anybody whom the server does not know. */
export function invite(room: Room, person: string, app: App) {
  const friend = findFriend(person, app);
  const name = () => nameOf(app.t, friend);
  // The friend may know the player only from a seat that a private link has brought here.
  const token = friend?.room && app.profile.seats.tokenFor(friend.room);
  room.invite(person, friend?.room && token ? { room: friend.room, token } : undefined).catch((error: unknown) => {
    if (isRefusal(error, 'not-known')) app.notices.addTemporary(() => app.t('friends.unreachable', { name: name() }));
    else tellRefusal(error, app);
  });
}

/** How long the notice of an invitation stays over another screen. */
const NOTICE_MS = 12_000;

/** Follows the invitations to each of the player's identities. Home lists them, and anywhere else a new one is announced. */
export function watchInvitations(app: App, { connection, invitations, identities }: OnlineState) {
  const { t, profile, notices, routes, sound } = app;
  const announced = new Set<string>();
  const followed = computed(() => invitableIdentities(profile).join());

  function announce({ room, from }: Invitation) {
    announced.add(room.id);
    const isExpected = (route: Route) =>
      route.name === 'room' &&
      ('room' in route ? route.room === room.id : route.invite && route.invite === room.seats[from]?.person);
    if (routes.value.some(isExpected)) return;
    sound.play({ name: 'turn' });
    if (routes.value.length === 0) return;
    const notice = {
      text: () => t('friends.asks', { name: nameOf(t, room.seats[from]) }),
      action: { text: () => t('code.join'), run: () => app.reset({ name: 'room', room: room.id }) },
      temporary: true,
    };
    notices.add(notice);
    setTimeout(notices.dismiss, NOTICE_MS, notice);
  }

  function follow(identity: string) {
    return followInvitations(connection, identity, (all, person) => {
      identities.set(person, identity);
      const own = all.flatMap((one) => (findGame(one.room.game) ? { ...one, identity } : []));
      invitations.value = [...invitations.value.filter((one) => one.identity !== identity), ...own];
      for (const invitation of own) if (!announced.has(invitation.room.id)) announce(invitation);
    });
  }

  effect(() => {
    const secrets = followed.value.split(',').filter(Boolean);
    return untracked(() => {
      invitations.value = [];
      const stops = secrets.map(follow);
      return () => {
        for (const stop of stops) stop();
      };
    });
  });
}
