import { inWords } from '@skiptable/table';
import { appGame } from '../../../games/registry.ts';
import { at } from '../../../kit/at.ts';
import { facesOf } from '../../../kit/cast/cast.ts';
import { Face } from '../../../kit/cast/face.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { namesOf } from '../../../kit/names.ts';
import type { RoomProps } from '../room-props.ts';

/** The moves that were made between two visits, in words, a turn at a time. */
export function Recap({ state: { info, seat }, services, missed, onClose }: RoomProps & { onClose(): void }) {
  const { t, locale, profile } = services;
  const { language, catalogue: words } = locale.value;
  const seats = namesOf(t, info.seats, seat).map((name) => ({ name }));
  const faces = facesOf(info.seats, profile.settings.now.value.face, seat === null ? [] : [seat]);
  const turns: { mover: number; lines: string[] }[] = [];
  for (const update of missed.slice(1)) {
    const mover = update.last?.seat ?? update.turn;
    if (turns.at(-1)?.mover !== mover) turns.push({ mover, lines: [] });
    turns.at(-1)?.lines.push(...inWords(appGame(info.game).drawing, update, { words, language, seats }));
  }
  return (
    <Dialog title={t('since.title')} onClose={onClose}>
      {turns.map(({ mover, lines }, i) => (
        <div key={i} class="seat-row recap-turn">
          <Face face={at(faces, mover)} />
          <div class="who">
            {lines.map((line, j) => (
              <p key={j}>{line}</p>
            ))}
          </div>
        </div>
      ))}
    </Dialog>
  );
}
