import { inset, type Rect, rect } from '../art/geometry.ts';
import type { Parts, SeatLayout } from '../drawing.ts';
import type { Plate } from '../options.ts';
import type { Frame } from '../stage/director.ts';
import type { Translator } from '../words.ts';
import { make, place, setAttributes, whenChanged } from './dom.ts';
import { createFace } from './face.ts';
import { type Font, fitText } from './fit-text.ts';
import { fromNear } from './race.ts';

type Score = ReturnType<NonNullable<Parts['score']>>;

interface Label extends Pick<Plate, 'name' | 'note' | 'presence'>, Pick<SeatLayout, 'face' | 'label'> {
  readonly score: Score | undefined;
  readonly font: Font;
}

/** A name that would be smaller than this takes the room of the face beside it, and then is cut short. It never breaks. */
const READABLE = 9;

function writeName(plate: HTMLElement, { name, note, score }: Label) {
  const row = make('div', 'line', plate);
  const who = make('span', 'who', row);
  make('b', '', who, { text: name, translate: 'no', dir: 'auto' });
  who.append(' ');
  make('small', '', who, { text: note });
  if (!score) return;
  const figure = make('span', 'figure', row);
  make('b', '', figure, { text: score.value, translate: 'no' });
  figure.append(' ');
  make('small', '', figure, { text: score.unit });
  make('span', 'unseen', figure, { text: score.spoken });
}

function createSeat(parent: HTMLElement, seat: number) {
  const holder = make('div', '', parent, { 'data-on-panel': '' });
  const mat = make('div', '', holder);
  const plate = make('div', '', holder, { 'data-seat': seat });
  const portrait = make('div', '', holder, { 'aria-hidden': 'true', translate: 'no' });
  const showFace = createFace(portrait, seat);
  let counted: number | undefined;

  const showLabel = whenChanged((data: Label) => {
    const { face, label, presence, score, font } = data;
    const [oneLine, narrow] = [label.h < 30, label.w < (score ? 150 : 90)];
    const isUnder = label.y >= face.y + face.h;
    const largest = oneLine || (narrow && !isUnder) ? 14 : face.w >= 70 ? 20 : 17;
    const shapes = { plate: true, 'one-line': oneLine, narrow, centred: isUnder && (!score || label.h > 60) };
    plate.className = Object.entries(shapes)
      .flatMap(([shape, has]) => (has ? shape : []))
      .join(' ');
    setAttributes(plate, { 'data-presence': presence });
    plate.replaceChildren();
    writeName(plate, data);
    place(plate, label);
    plate.hidden = label.w === 0;
    const isInLine = !isUnder && face.h < label.h + 12;
    const fit = () => fitText(plate, largest, { ...font, least: Math.max(READABLE, font.least) });
    const fits = fit();
    portrait.hidden = !fits && isInLine;
    if (portrait.hidden) place(plate, { ...label, x: face.x + 2, w: label.x + label.w - face.x - 2 });
    plate.classList.toggle('cut', !fits && !fit());
    plate.classList.toggle('grown', counted !== undefined && counted !== score?.value);
    counted = score?.value;
  });

  const showMat = whenChanged(({ panel, kind, team }: { panel: Rect; kind: string; team: number | undefined }) => {
    setAttributes(mat, { class: kind, 'data-team': team });
    place(mat, panel);
  });

  return { holder, showMat, showLabel, showFace };
}

/** Where these texts of a layer lie, with a margin on each side. */
export function textsIn(layer: HTMLElement, selector: string, margin: number): Rect[] {
  const whole = layer.getBoundingClientRect();
  const zoom = whole.width / layer.offsetWidth || 1;
  const range = new Range();
  return [...layer.querySelectorAll(selector)].map((text) => {
    range.selectNodeContents(text);
    const { x, y, width, height } = range.getBoundingClientRect();
    return inset(rect((x - whole.x) / zoom, (y - whole.y) / zoom, width / zoom, height / zoom), -margin, 0);
  });
}

/** The panel, the face and the name of each seat, under the canvas so that cards and skippers fly over them. */
export function createPlates(parent: HTMLElement, parts: Parts) {
  const shown: ReturnType<typeof createSeat>[] = [];
  const seatLayer = make('div', '', parent);
  const captions = make('div', '', parent, { 'aria-hidden': 'true', 'data-on-panel': '' });
  const caption = whenChanged((all: readonly { text: string; rect: Rect }[]) => {
    captions.replaceChildren();
    for (const { text, rect } of all) place(make('div', 'caption', captions, { text }), rect);
  });

  return ({ layout, scene, showing, motion }: Frame, seats: readonly Plate[], translator: Translator, font: Font) => {
    for (const { holder } of shown.splice(layout.seats.length)) holder.remove();
    const mover = motion === 'deal' || showing.outcome ? null : parts.turn(scene.view);
    const teams = fromNear(parts.teams?.(scene.view, translator) ?? [], scene.near);
    layout.seats.forEach(({ panel, label, face }, seat) => {
      shown[seat] ??= createSeat(seatLayer, seat);
      const { showMat, showLabel, showFace } = shown[seat];
      const { note, presence, face: url, active = seat === mover } = seats[seat] ?? {};
      const name = translator.name(seat);
      const side = teams.findIndex(({ seats }) => seats.includes(seat));
      const team = side < 0 ? undefined : side;
      showMat({ panel, team, kind: `panel${layout.bare ? ' bare' : ''}${active ? ' active' : ''}` });
      showLabel({ face, label, name, note, presence, score: parts.score?.(scene.view, seat, translator), font });
      showFace({ rect: face, url, name, active, team });
    });
    caption(layout.captions?.map(({ word, rect }) => ({ text: translator.say(word), rect })) ?? []);
  };
}
