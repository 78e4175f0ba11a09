import { useApp } from '../../app/app.ts';
import { starsIn } from '../../profile/journey.ts';
import { opponentAt } from '../../ui/faces/opponents.ts';
import type { Stage } from './stage.ts';
import { Star } from './star.tsx';
import type { Feats } from './trophy.ts';

interface Props {
  readonly stage: Stage;
  /** The stars that are filled. */
  readonly mark: number;
  readonly class?: string;
  /** What to add to the aim at this place. `count` is how much of its feat has been done. */
  note?(place: number, count: number | undefined): string | undefined;
  readonly feats?: Feats;
}

/** A stage's three stars, each with what it asks. */
export function Aims({ stage, mark, feats, note, class: kind = '' }: Props) {
  const { t } = useApp();
  return (
    <ol class={`aims ${kind}`} aria-label={t('journey.aims')}>
      {starsIn(mark).map((won, place) => {
        const aim = stage.aims[place - 1];
        const more = note?.(place, aim && feats?.[aim.feat]);
        return (
          <li key={place}>
            <Star won={won} label={t(won ? 'journey.won' : 'journey.notWon')} />
            <span>{aim ? t(`journey.goal.${aim.feat}`, { count: aim.count }) : t('journey.goal.win')}</span>
            {more && <small>{more}</small>}
          </li>
        );
      })}
    </ol>
  );
}

export function Twists({ stage }: Pick<Props, 'stage'>) {
  const { t } = useApp();
  return (
    <ul class="twists">
      {stage.twists.map(({ key, skill, ...counts }) => (
        <li key={key}>{t(key, { ...counts, name: skill && t(`cast.${opponentAt(skill)}`) })}</li>
      ))}
    </ul>
  );
}
