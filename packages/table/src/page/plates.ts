import type { Rect } from '../art/geometry.ts';
import type { Parts, SeatLayout } from '../drawing.ts';
import type { Plate } from '../options.ts';
import type { Frame } from '../stage/director.ts';
import type { Voice } from '../words.ts';
import { fitText, make, place, whenChanged } from './dom.ts';
import { createFace } from './face.ts';
import { fromNear } from './race.ts';

type Score = ReturnType<NonNullable<Parts['score']>>;
type Seat = Omit<SeatLayout & Plate, 'face'> & {
  readonly score: Score | undefined;
  readonly team: number;
  readonly font: string;
};

function createPlate(parent: HTMLElement, seat: number) {
  const holder = make('div', '', parent);
  let counted: number | undefined;
  return whenChanged((data: Seat | null) => {
    holder.replaceChildren();
    if (!data) return;
    const { panel, label, name, note, active, presence, score, team } = data;
    place(make('div', active ? 'panel active' : 'panel', holder, { 'data-team': team < 0 ? undefined : team }), panel);
    const oneLine = label.h < 30;
    const narrow = label.w < (score ? 130 : 90);
    const shape = `plate${oneLine ? ' one-line' : ''}${narrow ? ' narrow' : ''}`;
    const plate = make('div', shape, holder, { 'data-seat': seat, 'data-presence': presence });
    const row = make('div', 'line', plate);
    const who = make('span', 'who', row);
    make('b', '', who, { text: name, translate: 'no' });
    who.append(' ');
    make('small', '', who, { text: note });
    if (score) {
      const figure = make('span', 'figure', row);
      make('b', '', figure, { text: score.value, translate: 'no' });
      figure.append(' ');
      make('small', '', figure, { text: score.unit });
      make('span', 'unseen', figure, { text: score.spoken });
    }
    place(plate, label);
    fitText(plate, oneLine || narrow ? 14 : 17);
    plate.classList.toggle('grown', counted !== undefined && counted !== score?.value);
    counted = score?.value;
  });
}

/** The panel and the name of each seat, under the canvas so that cards and skippers fly over them. */
export function createPlates(parent: HTMLElement, parts: Parts) {
  const plates: ReturnType<typeof createPlate>[] = [];
  const faces: ReturnType<typeof createFace>[] = [];
  const seatLayer = make('div', '', parent);
  const faceLayer = make('div', '', parent, { 'aria-hidden': 'true', translate: 'no' });
  const captions = make('div', '', parent, { 'aria-hidden': 'true' });
  const caption = whenChanged((all: readonly { text: string; rect: Rect }[]) => {
    captions.replaceChildren();
    for (const { text, rect } of all) place(make('div', 'caption', captions, { text }), rect);
  });

  /** `font` stands for the type, so that all is fitted again when that changes. */
  return ({ layout, scene, showing, motion }: Frame, seats: readonly Plate[], voice: Voice, font: string) => {
    for (let seat = plates.length; seat < layout.seats.length; seat++) {
      plates.push(createPlate(seatLayer, seat));
      faces.push(createFace(faceLayer, seat));
    }
    const mover = motion === 'deal' || showing.outcome ? null : parts.turn(scene.view);
    for (const all of [plates, faces]) for (const show of all.slice(layout.seats.length)) show(null);
    const teams = fromNear(parts.teams?.(scene.view, voice) ?? [], scene.near);
    layout.seats.forEach(({ panel, label, face: rect }, seat) => {
      const { note, presence, face: url, active = seat === mover } = seats[seat] ?? {};
      const score = parts.score?.(scene.view, seat, voice);
      const team = teams.findIndex(({ seats }) => seats.includes(seat));
      plates[seat]?.({ team, panel, label, name: voice.name(seat), note, presence, active, score, font });
      faces[seat]?.({ rect, url, name: voice.name(seat), active, team });
    });
    caption(layout.captions?.map(({ word, rect }) => ({ text: voice.say(word), rect })) ?? []);
  };
}
