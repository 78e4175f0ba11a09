import { dailyMode } from './daily/daily.tsx';
import { freeMode } from './free/free.tsx';
import { journeyMode } from './journey/journey.ts';
import { lessonMode } from './lesson/lesson.tsx';
import type { Mode, Services, Ticket } from './mode.ts';
import { onlineMode } from './online/online.ts';
import { puzzleMode } from './puzzle/puzzle.ts';

export function openMode(ticket: Ticket, services: Services): Mode {
  switch (ticket.mode) {
    case 'free':
      return freeMode(ticket, services);
    case 'daily':
      return dailyMode(ticket, services);
    case 'journey':
      return journeyMode(ticket, services);
    case 'lesson':
      return lessonMode(ticket, services);
    case 'puzzle':
      return puzzleMode(ticket, services);
    case 'online':
      return onlineMode(ticket, services);
  }
}
