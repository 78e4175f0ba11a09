import { t } from '../i18n/translate.ts';
import type { TableGame } from '../table/table-game.ts';
import { Dialog } from './dialog.tsx';
import { Picture } from './picture.tsx';

export function RulesDialog({ ui, onClose }: { ui: TableGame; onClose(): void }) {
  return (
    <Dialog title={t('rules.title')} onClose={onClose}>
      {[...ui.rules(), { title: t('rules.keys'), lines: [t('rules.keys.text')] }].map(({ title, lines, picture }) => (
        <section key={title} class="rule">
          <h3>{title}</h3>
          {picture && <Picture sprites={picture} w={300} h={110} />}
          {lines.length === 1 ? (
            <p>{lines[0]}</p>
          ) : (
            <ul>
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
        </section>
      ))}
    </Dialog>
  );
}
