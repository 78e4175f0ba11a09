import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { memoryStore } from '../../test/rig.js';
import stored from '../../test-data/store-format-2-events.json';
import { keepEvent, ownEvents } from './events.ts';
import { createProfile } from './profile.ts';

const open = () => createProfile(memoryStore(stored), [skippity], () => {});

it('opens stored events, with a player’s token before an organiser’s, and lists none that was only watched', () => {
  expect(ownEvents(open())).toMatchObject([
    { event: '00ff', token: 'fedcba9876543210fedcba9876543210', note: { title: 'Thursday', plays: true } },
    { event: '22dd', note: { finished: true } },
  ]);
});

it('takes an event off the list once its token gives nothing there', () => {
  const profile = open();
  keepEvent(profile, '22dd', '1'.repeat(32), { plays: false });
  expect(ownEvents(profile).map(({ event }) => event)).toEqual(['00ff']);
});
