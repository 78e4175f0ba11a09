import { useRef, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { namedPlayers } from '../../profile/family.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Face } from '../../ui/faces/face.tsx';
import { type Asking, openFile } from './open-file.ts';

function WhoseDialog({ asking, onNext }: { asking: Asking; onNext(next?: Asking): void }) {
  const { t, profile } = useApp();
  const { player, candidates, answer } = asking;
  const named = namedPlayers(profile.players.all.value, t).filter(({ id }) => candidates.some((one) => one.id === id));
  return (
    <Dialog title={t('progress.whose')} class="slim" onClose={() => onNext()}>
      <p class="with-face">
        <Face face={player.face} />
        {t('progress.whose.line', { name: player.name ?? t(`cast.${player.face}`) })}
      </p>
      {named.map(({ id, face, shown }) => (
        <Button key={id} onClick={() => onNext(answer(id))}>
          <span class="with-face">
            <Face face={face} />
            {shown}
          </span>
        </Button>
      ))}
      <Button onClick={() => onNext(answer(null))}>{t('progress.whose.nobody')}</Button>
    </Dialog>
  );
}

/** A button for each text, all of which ask for a file: of progress, or of one game. */
export function FileButtons({ texts, main = false }: { texts: readonly string[]; main?: boolean }) {
  const app = useApp();
  const chooser = useRef<HTMLInputElement>(null);
  const [asking, setAsking] = useState<Asking | undefined>();

  async function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) setAsking(await openFile(app, file));
    input.value = '';
  }

  return (
    <>
      {texts.map((text) => (
        <Button key={text} main={main} onClick={() => chooser.current?.click()}>
          {text}
        </Button>
      ))}
      <input ref={chooser} type="file" hidden onChange={onFile} />
      {asking && <WhoseDialog key={asking.player.id} asking={asking} onNext={setAsking} />}
    </>
  );
}
