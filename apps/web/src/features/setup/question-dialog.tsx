import { useApp } from '../../app/app.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import type { Route } from '../../app/routes.ts';
import { picturesOf } from '../../games/pictures.ts';
import { appGame } from '../../games/registry.ts';
import { Picture } from '../../ui/picture.tsx';

/** Asks a game's one question, with a picture of each answer, and goes on to what was asked for. */
export function QuestionDialog({ route: { game, next } }: { route: Route<'question'> }) {
  const { t, profile, replace, goBack } = useApp();
  const { question } = appGame(game);
  if (!question) return null;
  const { option, title, answers } = question;
  const pictureOf = picturesOf(game).answer;

  function answer(value: string) {
    profile.of(game).experience.setAnswer(value);
    if (next) replace({ ...next, choice: { ...next.choice, options: { ...next.choice.options, [option]: value } } });
    else goBack();
  }

  return (
    <RouteDialog title={t(title)}>
      <div class="answers">
        {answers.map(({ value, name, line }) => (
          <button key={value} type="button" class="button" data-spot={value} onClick={() => answer(value)}>
            {pictureOf && <Picture picture={pictureOf(value)} />}
            <b>{t(name)}</b> <small>{t(line)}</small>
          </button>
        ))}
      </div>
      <p class="aside">{t('question.later')}</p>
    </RouteDialog>
  );
}
