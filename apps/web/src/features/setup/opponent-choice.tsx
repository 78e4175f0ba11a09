import { botSeat, OPPONENTS } from '@skiptable/engine';
import type { SetupProps } from '../../games/app-game.ts';
import { lineUp, topSkill } from '../../games/line-up.ts';
import { useUi } from '../../ui/context.ts';
import { FacePicker } from '../../ui/faces/face-picker.tsx';
import { type Opponent, opponentAt } from '../../ui/faces/opponents.ts';
import { solePerson } from '../../ui/names.ts';
import { Switch } from '../../ui/switch.tsx';

export function OpponentChoice({ setup, onChange }: SetupProps) {
  const { t } = useUi();
  const top = topSkill(setup.seats);

  function choose(opponent: Opponent) {
    // At a table of people, the opponent takes the place of all but the first.
    const seats = top > 0 ? setup.seats : setup.seats.map((seat, i) => (i > 0 ? botSeat(1) : seat));
    onChange({ ...setup, seats: lineUp(seats, OPPONENTS.indexOf(opponent) + 1), justRight: undefined });
  }

  const value = top > 0 ? opponentAt(top) : undefined;
  return <FacePicker ranked label={t('setup.opponent')} faces={OPPONENTS} value={value} onChange={choose} />;
}

/** The switch that leaves the choice of opponents to the game. */
export function JustRight({ setup, onChange }: SetupProps) {
  const { t } = useUi();
  return (
    solePerson(setup.seats) !== null && (
      <Switch
        label={t('setup.justRight')}
        line={t('setup.justRight.line')}
        on={setup.justRight === true}
        onChange={(on) => onChange({ ...setup, justRight: on || undefined })}
      />
    )
  );
}
