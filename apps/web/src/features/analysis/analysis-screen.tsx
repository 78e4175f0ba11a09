import { useMemo, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import type { Route } from '../../app/routes.ts';
import { appGame } from '../../games/registry.ts';
import { at } from '../../ui/at.ts';
import { facesOf } from '../../ui/faces/opponents.ts';
import { namesOf } from '../../ui/names.ts';
import { COACHES } from './coaches.ts';
import { ownSeatIn } from './own-seat.ts';
import { RoundView } from './round-view.tsx';
import { roundsOf } from './timeline.ts';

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
export function AnalysisScreen({ record, seat: given }: Route<'analysis'>) {
  const { t, profile } = useApp();
  const { game } = appGame(record.game);

  const rounds = useMemo(() => roundsOf(game, record), [record]);
  const end = rounds.at(-1)?.at(-1);
  const own = useMemo(() => (given === undefined && end ? ownSeatIn(end, profile) : (given ?? null)), [end, given]);
  const [round, setRound] = useState(0);
  const [seat, setSeat] = useState(
    own ??
      Math.max(
        0,
        record.seats.findIndex(({ kind }) => kind === 'human'),
      ),
  );
  const reviewed = useMemo(
    () => ({ game, coach: COACHES[game.id], timeline: at(rounds, round), seat }),
    [rounds, round, seat],
  );

  const names = namesOf(t, record.seats, own);
  const faces = facesOf(record.seats, profile.settings.now.value.face, own === null ? [] : [own]);
  const numbers = rounds.map((_, i) => t('table.round', { round: i + 1 }));
  const heading = (
    <>
      <h2>{t(!reviewed.coach ? 'analysis.title' : own === null ? 'analysis.chance.of' : 'analysis.chance')}</h2>
      {own === null && <Picker label={t('analysis.player')} texts={names} value={seat} onChange={setSeat} />}
      {rounds.length > 1 && <Picker label={t('analysis.round')} texts={numbers} value={round} onChange={setRound} />}
    </>
  );
  return <RoundView round={reviewed} {...{ names, faces, heading }} watched={own === null} />;
}
