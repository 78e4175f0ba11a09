import { useRef, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { branding } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { download } from '../../play/download.ts';
import { namedPlayers } from '../../profile/family.ts';
import { formatProgress } from '../../profile/file.ts';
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

export function ProgressFields() {
  const { t, platform, profile } = useApp();
  const players = namedPlayers(profile.players.all.value, t);
  const own = players.length > 1 ? players.find(({ id }) => id === profile.players.activeId.value) : undefined;
  const save = (player?: typeof own) =>
    download([branding.title, 'progress', player?.shown ?? []].flat().join(' '), formatProgress(profile, player?.id));

  return (
    <>
      <h3>{t('progress.title')}</h3>
      <p class="aside">
        {t('progress.line')} {platform.storeOf && t(`progress.apart.${platform.storeOf}`)}
      </p>
      <div class="row">
        {allows(platform, 'downloads') && (
          <>
            {own && <Button onClick={() => save(own)}>{t('progress.save.one', { name: own.shown })}</Button>}
            <Button onClick={() => save()}>{t(own ? 'progress.save.all' : 'progress.save')}</Button>
          </>
        )}
        <FileButtons texts={[t('progress.load'), t('settings.open')]} />
      </div>
    </>
  );
}

/** For somebody who has just installed the app, and finds nothing of what they had in Safari. */
export function CarryOverDialog() {
  const { t, profile, goHome } = useApp();
  const footer = profile.isEmpty() ? (
    <FileButtons main texts={[t('progress.load')]} />
  ) : (
    <Button main onClick={goHome}>
      {t('home.continue')}
    </Button>
  );
  return (
    <RouteDialog title={t('carry.title')} footer={footer}>
      <p>{t('carry.why')}</p>
      <ol class="steps">
        <li>{t('carry.open', { address: location.host + location.pathname.replace(/\/$/, '') })}</li>
        <li>{t('carry.save', { settings: t('home.settings'), save: t('progress.save') })}</li>
        <li>{t('carry.load', { load: t('progress.load') })}</li>
      </ol>
    </RouteDialog>
  );
}
