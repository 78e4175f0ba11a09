import { CopyField } from '../../kit/copy-field.tsx';
import { useKit } from '../../kit/kit.ts';

export function Invitation({ id }: { id: string }) {
  const { t } = useKit();
  const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <>
      <p>{t('online.invite')}</p>
      <CopyField text={new URL(`?room=${id}`, location.href).href} label={t('share.link')} action={t('share.copy')} />
      {local && <p class="aside">{t('online.local')}</p>}
    </>
  );
}
