import { useApp } from '../../app/app.ts';
import { namedPlayers } from '../../profile/family.ts';
import { Face } from '../../ui/faces/face.tsx';
import { Name } from '../../ui/name.tsx';
import './player-switch.css';

/** Everybody who plays here, one tap apart. Somebody who plays alone never sees it. */
export function PlayerSwitch() {
  const { t, profile } = useApp();
  const { all, activeId, choose } = profile.players;
  if (all.value.length < 2) return null;
  return (
    <div class="player-switch" role="radiogroup" aria-label={t('home.players.who')}>
      {namedPlayers(all.value, t).map(({ id, face, shown }) => (
        <label key={id}>
          <input
            type="radio"
            name="player"
            aria-label={shown}
            checked={id === activeId.value}
            onChange={() => choose(id)}
          />
          <Face face={face} mood={id === activeId.value ? 'glad' : 'calm'} />
          <Name>{shown}</Name>
        </label>
      ))}
    </div>
  );
}
