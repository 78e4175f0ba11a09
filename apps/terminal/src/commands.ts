import type { Command } from './command.ts';
import { envCommand } from './env/command.ts';
import { joinCommand } from './join.ts';
import { playCommand } from './play.ts';
import { replayCommand } from './replay.ts';
import { tournamentCommand } from './tournament/command.ts';

export const COMMANDS: Readonly<Record<string, Command>> = {
  play: playCommand,
  replay: replayCommand,
  tournament: tournamentCommand,
  join: joinCommand,
  env: envCommand,
};
