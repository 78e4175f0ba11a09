import { shownName } from '@skiptable/engine';
import type { EventState } from '@skiptable/online';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NameInput } from '../../ui/name-input.tsx';
import { Question } from '../../ui/question.tsx';
import type { EventProps } from './event-props.ts';

interface Props extends EventProps {
  readonly standing: EventState['standings'][number];
  onClose(): void;
}

/** Where the organiser renames or removes a player, or says that they have gone. */
export function PlayerDialog({
  event,
  state,
  standing: { player, name, status },
  app: { t },
  onRefusal,
  onClose,
}: Props) {
  const [typed, setTyped] = useState(name);
  const [removing, setRemoving] = useState(false);

  function rename(submit: Event) {
    submit.preventDefault();
    event.rename(player, typed.trim()).then(onClose, onRefusal);
  }

  return (
    <Dialog title={shownName(name)} onClose={onClose}>
      <form class="seat-row join-form" onSubmit={rename}>
        <NameInput label={t('event.playerName')} placeholder={name} value={typed} onChange={setTyped} />
        <button type="submit" class="button main" disabled={!typed.trim()}>
          {t('event.rename')}
        </button>
      </form>
      {status === 'playing' && !state.finished && (
        <div class="row">
          <Button onClick={() => event.withdraw(player).then(onClose, onRefusal)}>
            {t('event.withdraw')} <small>{t('event.withdraw.line')}</small>
          </Button>
        </div>
      )}
      <Button onClick={() => setRemoving(true)}>{t('unseat.remove')}</Button>
      {removing && (
        <Question
          title={t('unseat.sure', { name: shownName(name) })}
          line={t('event.remove.line')}
          safe={{ text: t('event.cancel'), run: () => setRemoving(false) }}
          other={{ text: t('unseat.remove'), run: () => event.remove(player).then(onClose, onRefusal) }}
        />
      )}
    </Dialog>
  );
}
