import { useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { allows } from '../../platform/platform.ts';
import { namedPlayers } from '../../profile/family.ts';
import { MOST_PLAYERS } from '../../profile/players.ts';
import { Button } from '../../ui/button.tsx';
import { OwnFaceButton } from '../../ui/faces/own-face.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { NameInput } from '../../ui/name-input.tsx';
import { Question } from '../../ui/question.tsx';

type Named = ReturnType<typeof namedPlayers>[number];

function PlayerRow({ player, place, onRemove }: { player: Named; place: number; onRemove: (() => void) | null }) {
  const { t, platform, profile } = useApp();
  const { id, face, shown } = player;
  const { preferences } = profile.progressOf(id);
  // As it is typed, since what is stored has no space at its end.
  const [typed, setTyped] = useState(player.name ?? '');

  function rename(name: string) {
    setTyped(name);
    preferences.set({ name: name.trim() });
  }

  return (
    <div class="seat-row">
      <OwnFaceButton name={shown} face={face} onChange={(chosen) => preferences.set({ face: chosen })} />
      {allows(platform, 'names') ? (
        <NameInput label={t('setup.name', { number: place + 1 })} placeholder={shown} value={typed} onChange={rename} />
      ) : (
        <b class="who">{shown}</b>
      )}
      {onRemove && <IconButton icon="delete" label={t('setup.remove', { name: shown })} onClick={onRemove} />}
    </div>
  );
}

/** Who shares this device. */
export function PlayersDialog() {
  const { t, profile, goHome } = useApp();
  const { all, add, remove } = profile.players;
  const players = namedPlayers(all.value, t);
  const [toRemove, setToRemove] = useState<Named | null>(null);
  const keep = () => setToRemove(null);

  function confirm({ id }: Named) {
    remove(id);
    keep();
  }

  const footer = (
    <>
      <Button main={players.length < 2} disabled={players.length >= MOST_PLAYERS} onClick={add}>
        {t('players.add')}
      </Button>
      {players.length > 1 && (
        <Button main onClick={goHome}>
          {t('players.done')}
        </Button>
      )}
    </>
  );
  return (
    <>
      <RouteDialog title={t('home.players.title')} footer={footer}>
        <p class="aside">{t('players.line')}</p>
        {players.map((player, place) => (
          <PlayerRow
            key={player.id}
            {...{ player, place }}
            onRemove={players.length > 1 ? () => setToRemove(player) : null}
          />
        ))}
      </RouteDialog>
      {toRemove && (
        <Question
          title={t('players.remove.sure', { name: toRemove.shown })}
          line={t('players.remove.line')}
          safe={{ text: t('players.keep'), run: keep }}
          other={{ text: t('players.remove'), run: () => confirm(toRemove) }}
        />
      )}
    </>
  );
}
