import { useEffect, useState } from 'preact/hooks';
import { allows } from '../platform/platform.ts';
import { useUi } from '../ui/context.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';

interface Props {
  readonly title: string;
  readonly note: string | false;
  readonly lines: readonly (string | false)[];
  /** What follows the site's address in the link. */
  readonly query?: string;
  onClose(): void;
}

/** A day's result, as text to pass on with a link. */
export function ResultDialog({ title, note, lines, query = '', onClose }: Props) {
  const { t, platform } = useUi();
  const [site, setSite] = useState('');
  useEffect(() => void platform.link?.().then(setSite, () => {}), []);
  const all = [...lines, site && site + query].filter(Boolean);
  return (
    <Dialog {...{ title, onClose }}>
      {note && <p>{note}</p>}
      {allows(platform, 'sharing') ? (
        <CopyField text={all.join('\n')} label={title} action={t('daily.copy')} />
      ) : (
        all.map((line) => <b key={line}>{line}</b>)
      )}
    </Dialog>
  );
}
