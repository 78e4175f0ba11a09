import type { Command } from './command.ts';
import { playCommand } from './play.ts';
import { replayCommand } from './replay.ts';
import { tournamentCommand } from './tournament.ts';

export const COMMANDS: Readonly<Record<string, Command>> = {
  play: playCommand,
  replay: replayCommand,
  tournament: tournamentCommand,
};
