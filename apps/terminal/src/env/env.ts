import { encoding } from '@skiptable/bots/learning';
import { RuleError, recordOf } from '@skiptable/engine';
import { legalTexts, stateWith } from '../moves.ts';
import { isPerson, namesOf } from '../report.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { beginEpisode, type Episode, type EpisodeSettings, stepEpisode } from './episode.ts';
import { isObject, isTextOrInteger, parseLine, type Request, RequestError, readRequest } from './request.ts';

/** What the command line sets for every game. */
export interface EnvSettings extends Omit<EpisodeSettings, 'game'> {
  readonly text: TerminalGame;
  /** For resets that bring no seed. */
  readonly seed?: string | undefined;
  readonly packed: boolean;
}

const base64 = ({ buffer }: Uint8Array) => Buffer.from(buffer).toString('base64');

function refusal(error: unknown) {
  if (error instanceof RuleError || error instanceof RequestError) return { error: error.message, code: error.code };
  throw error;
}

/** Gives the function that answers one line with one line. Throws a `RuleError` if the rules refuse the settings. */
export function createEnv({ text, packed, seed: firstSeed = crypto.randomUUID(), ...table }: EnvSettings) {
  const { game } = text;
  const settings = { game, ...table };
  const { seats, teacher } = table;
  const { first, ...rest } = table.options;
  const options = game.resolveOptions({ ...rest, first: first === 'random' ? 0 : first, players: seats.length });
  const { version, actions, size, layout, observe, counts, actionOf, mask } = encoding(game, options);
  const episodes = new Map<string, Episode>();
  let unseeded = 0;

  function encode(state: unknown, view: unknown, seat: number) {
    const legal = legalTexts(game, state);
    if (packed) return { seat, counts: base64(counts(view, seat)), mask: base64(mask(legal)) };
    return { seat, view, legal, observation: [...observe(view, seat)], mask: [...mask(legal)] };
  }

  function episodeOf(id: string) {
    const episode = episodes.get(id);
    if (episode) return episode;
    throw new RequestError(`There is no game${id && ` with the id ${JSON.stringify(id)}`} yet: send reset first`);
  }

  function storeAndAnswer(id: string, episode: Episode) {
    episodes.set(id, episode);
    const { match, seat, teacherMoves } = episode;
    const teacherAction = teacher && (teacherMoves[0] === undefined ? null : actionOf(teacherMoves[0]));
    return Object.assign(encode(match.state, game.view(match.state, seat), seat), {
      outcome: match.outcome,
      teacher: teacherAction,
    });
  }

  function serve(request: Request): object {
    const { id } = request;
    switch (request.op) {
      case 'reset': {
        const seed = request.seed ?? `${firstSeed}/${unseeded++}`;
        return { seed, ...storeAndAnswer(id, beginEpisode(settings, seed)) };
      }
      case 'step':
        return storeAndAnswer(id, stepEpisode(settings, episodeOf(id), request.move));
      case 'observe': {
        const state = stateWith(game, request.view);
        return encode(state, request.view, game.turn(state));
      }
      case 'spec': {
        const agents = seats.flatMap((seat, i) => (isPerson(seat) ? i : []));
        return { game: game.id, options: { ...options, first: first ?? 0 }, agents, version, actions, size, layout };
      }
      case 'draw': {
        const { match, seat } = episodeOf(id);
        return { text: text.draw(game.view(match.state, seat), namesOf(seats)) };
      }
      case 'record':
        return { record: recordOf(episodeOf(id).match) };
    }
  }

  function answer(data: unknown): object {
    const id = isObject(data) && isTextOrInteger(data.id) ? data.id : undefined;
    try {
      return { id, ...serve(readRequest(data, actions)) };
    } catch (error) {
      return { id, ...refusal(error) };
    }
  }

  return (line: string): string => {
    try {
      const data = parseLine(line);
      return JSON.stringify(Array.isArray(data) ? data.map(answer) : answer(data));
    } catch (error) {
      return JSON.stringify(refusal(error));
    }
  };
}
