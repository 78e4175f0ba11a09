// Schemas that several stored things have in common.
import { LEVELS, OPPONENTS } from '@skiptable/engine';
import * as v from 'valibot';

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
export const FLAG = v.optional(v.boolean());
export const TEXT = v.optional(v.string());
export const SKILL = v.pipe(v.number(), v.minValue(1), v.maxValue(OPPONENTS.length));

/** Milliseconds since 1970. Where only the order of things is known, they have times from that year. */
export const TIME = v.pipe(COUNT, v.maxValue(8e15));
export const isKnownTime = (time: number) => time > 1e9;

export const DATE = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

export const SEAT = v.looseObject({
  kind: v.picklist(['human', ...LEVELS]),
  name: TEXT,
  skill: v.optional(SKILL),
  face: TEXT,
});
