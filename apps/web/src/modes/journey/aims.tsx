import type { Feats, Stage } from '../../games/journey/journey.ts';
import type { Words } from '../../games/journey/words/words.ts';
import { starsIn } from '../../profile/journey.ts';
import { Star } from './star.tsx';

interface Props {
  readonly words: Words;
  readonly stage: Stage;
  /** The stars that are filled. */
  readonly mark: number;
  readonly class?: string;
  /** What to add to the aim at this place. `count` is how much of its feat has been done. */
  note?(place: number, count: number | undefined): string | undefined;
  readonly feats?: Feats;
}

/** A stage's three stars, each with what it asks. */
export function Aims({ words: { say }, stage, mark, feats, note, class: kind = '' }: Props) {
  return (
    <ol class={`aims ${kind}`} aria-label={say('aims')}>
      {starsIn(mark).map((won, place) => {
        const aim = stage.aims[place - 1];
        const more = note?.(place, aim && feats?.[aim.feat]);
        return (
          <li key={place}>
            <Star won={won} label={say(won ? 'won' : 'notWon')} />
            <span>{aim ? say(`goal.${aim.feat}`, aim) : say('goal.win')}</span>
            {more && <small>{more}</small>}
          </li>
        );
      })}
    </ol>
  );
}

export function Twists({ words, stage }: Pick<Props, 'words' | 'stage'>) {
  return (
    <ul class="twists">
      {stage.twists.map((twist) => (
        <li key={twist.key}>{words.say(twist.key, twist)}</li>
      ))}
    </ul>
  );
}
