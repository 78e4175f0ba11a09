import { type Attributes, h } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useApp } from './app.ts';
import type { Parts, Slots } from './feature.ts';

/** All that features add at one place, in the order of the registry. */
export function Slot<Name extends keyof Slots>({ name, props }: { name: Name; props: Slots[Name] }) {
  const { features } = useApp();
  return features.all.map((feature) => {
    const part: Parts[Name] = features.codeOf(feature.name)?.parts?.[name] ?? feature.parts?.[name];
    const keyed: Attributes & Slots[Name] = { key: feature.name, ...props };
    return part && h<Slots[Name]>(part, keyed);
  });
}

/** Stands in a slot until the feature's own part for it has been fetched. */
export function LoadFeature({ feature }: { feature: string }) {
  const { features } = useApp();
  useLayoutEffect(() => void features.load(feature), []);
  return null;
}
