import { useApp } from '../../app/app.ts';
import type { FeatureCode, Slots } from '../../app/feature.ts';
import { namedPlayers, scoreBetween } from '../../profile/family.ts';
import { PlayersDialog } from './players-dialog.tsx';

/** After a game between the device's players, how they stand against each other in all such games. */
function ScoreSoFar({ session }: Slots['score']) {
  const { t, keepDirection, profile } = useApp();
  const route = session.mode.place(session.table.record()).route;
  const { match, update } = session.snapshot.value;
  if (route.name !== 'game' || !match || !update?.standing.outcome) return null;
  const seated = namedPlayers(profile.players.all.value, t).filter(({ aliases }) =>
    aliases.some((alias) => route.label.players?.includes(alias)),
  );
  // At a larger table, only the pairs that whoever is playing is in.
  const one = seated.find(({ id }) => id === profile.players.activeId.value) ?? seated[0];
  const scores = seated.flatMap((other) => {
    if (!one || other === one) return [];
    const { won, lost } = scoreBetween(profile, match.game.id, one.id, other.id);
    return won + lost > 0 ? `${keepDirection(one.shown)} ${won}–${lost} ${keepDirection(other.shown)}` : [];
  });
  return scores.length > 0 && <p class="aside">{t('players.soFar', { scores: scores.join(' · ') })}</p>;
}

export default (): FeatureCode => ({ pages: { players: { Screen: PlayersDialog } }, parts: { score: ScoreSoFar } });
