import { useCallback, useMemo, useState } from 'preact/hooks';
import { loadWords } from '../../games/coach/words/words.ts';
import { appGame } from '../../games/registry.ts';
import { at } from '../../kit/at.ts';
import { facesOf } from '../../kit/cast/cast.ts';
import { LateStyle } from '../../kit/late-style.tsx';
import { namesOf, solePerson } from '../../kit/names.ts';
import { useLate } from '../../kit/use-late.ts';
import { useApp, type Viewing } from '../app.ts';
import { useReasons } from '../use-reasons.ts';
import css from './analysis.css?inline';
import { RoundView } from './round-view.tsx';
import { roundsOf } from './timeline.ts';
import { Waiting } from './waiting.tsx';

interface PickerProps {
  readonly label: string;
  readonly texts: readonly string[];
  readonly value: number;
  onChange(value: number): void;
}

const Picker = ({ label, texts, value, onChange }: PickerProps) => (
  <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
    {texts.map((text, i) => (
      <option key={i} value={i}>
        {text}
      </option>
    ))}
  </select>
);

/** A finished game, a round at a time, from the viewer's seat. One who had none chooses whose. */
export function Analysis({ record, seat: given }: Viewing) {
  const { t, locale, profile } = useApp();
  const { language } = locale.value;
  const { game } = appGame(record.game);
  const explain = useReasons(game.id);
  const words = useLate(useCallback(() => loadWords(language), [language]));
  const own = given === undefined ? solePerson(record.seats) : given;
  const rounds = useMemo(() => roundsOf(game, record), [record]);
  const [round, setRound] = useState(0);
  const [seat, setSeat] = useState(
    own ??
      Math.max(
        0,
        record.seats.findIndex(({ kind }) => kind === 'human'),
      ),
  );
  const stage = useMemo(() => ({ game, timeline: at(rounds, round), seat }), [rounds, round, seat]);
  if (!words || !explain) return <Waiting />;

  const names = namesOf(t, record.seats, own);
  const faces = facesOf(record.seats, profile.settings.now.value.face, own === null ? [] : [own]);
  const numbers = rounds.map((_, i) => t('table.round', { round: i + 1 }));
  const heading = (
    <>
      <h2>{words.say(own === null ? 'chance.of' : 'chance')}</h2>
      {own === null && <Picker label={words.say('player')} texts={names} value={seat} onChange={setSeat} />}
      {rounds.length > 1 && <Picker label={words.say('round')} texts={numbers} value={round} onChange={setRound} />}
    </>
  );
  return (
    <>
      <LateStyle css={css} />
      <RoundView
        {...{ record, stage, words, names, faces, heading }}
        watched={given === null}
        reasonOf={(plan) => (plan.reason ? explain(plan.reason, names) : '')}
      />
    </>
  );
}
