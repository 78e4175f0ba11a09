import type { AppGame, RulesPage } from '../../games/app-game.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { useKit } from '../../kit/kit.ts';
import { Picture } from '../../kit/picture.tsx';

const KEYS: RulesPage = { title: 'rules.keys', lines: ['rules.keys.text'] };

export function RulesDialog({ game, onClose }: { game: AppGame; onClose(): void }) {
  const { t } = useKit();
  return (
    <Dialog title={t('rules.title')} onClose={onClose}>
      {[...game.rules, KEYS].map(({ title, lines, picture }) => (
        <section key={title} class="rule">
          <h3>{t(title)}</h3>
          {picture && <Picture picture={picture()} />}
          {lines.length === 1 ? (
            <p>{lines.map((line) => t(line))}</p>
          ) : (
            <ul>
              {lines.map((line) => (
                <li key={line}>{t(line)}</li>
              ))}
            </ul>
          )}
        </section>
      ))}
    </Dialog>
  );
}
