import { useRef, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { namedPlayers } from '../../profile/family.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Face } from '../../ui/faces/face.tsx';
import { type Asking, openFile } from './open-file.ts';

function WhoseDialog({ asking: { question, answers, load }, onClose }: { asking: Asking; onClose(): void }) {
  const { t } = useApp();
  const players = namedPlayers(
    answers.flatMap(({ player }) => player ?? []),
    t,
  );
  return (
    <Dialog title={t(`progress.${question}`)} class="slim" onClose={onClose}>
      {answers.map((answer, i) => (
        <Button
          key={i}
          onClick={() => {
            load(answer);
            onClose();
          }}
        >
          <span class="with-face">
            {answer.player && <Face face={answer.player.face} />}
            {players[i]?.shown ?? t(`progress.${question}.nobody`)}
          </span>
        </Button>
      ))}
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
      {asking && <WhoseDialog asking={asking} onClose={() => setAsking(undefined)} />}
    </>
  );
}
