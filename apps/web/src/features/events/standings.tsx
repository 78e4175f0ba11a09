import { shownName } from '@skiptable/engine';
import type { EventState } from '@skiptable/online';
import { useState } from 'preact/hooks';
import { Face } from '../../ui/faces/face.tsx';
import { Name } from '../../ui/name.tsx';
import type { EventProps } from './event-props.ts';
import { PlayerDialog } from './player-dialog.tsx';
import { usePaging } from './use-paging.ts';
import { faceOf, pointsText } from './words.ts';

type Standing = EventState['standings'][number];

/** Before the first round it is the list of those who have come, the latest first. The organiser taps a player to rename or remove them. */
export function Standings(props: EventProps) {
  const { state, app, isScreen } = props;
  const { standings, round } = state;
  const { t } = app;
  const [chosen, setChosen] = useState<number | null>(null);
  const list = usePaging<HTMLOListElement>(props);
  const edited = standings.find(({ player }) => player === chosen);
  const hasResults = standings.some(({ played }) => played > 0);
  const Row = state.organiser && !isScreen ? 'button' : 'div';

  const row = ({ player, name, rank, points, strength, status }: Standing) => (
    <li key={player} class={player === state.player && !isScreen ? 'own' : undefined}>
      <Row class="standing" {...(Row === 'button' && { onClick: () => setChosen(player) })}>
        {hasResults && <b class={rank <= 3 && points > 0 ? 'rank top' : 'rank'}>{rank}</b>}{' '}
        <Face face={faceOf(state, player)} />
        <span class="who">
          <Name>{shownName(name)}</Name> {status !== 'playing' && <small>{t(`event.status.${status}`)}</small>}
        </span>{' '}
        {hasResults && (
          <small title={t('event.strength')} dir="ltr">
            ({pointsText(strength)})
          </small>
        )}{' '}
        {round > 0 && (
          <b class="points" dir="ltr">
            {pointsText(points)}
          </b>
        )}
      </Row>
    </li>
  );

  return (
    <section class="panel standings" style={{ '--players': standings.length || 1 }} aria-label={t('standings.title')}>
      {round === 0 && <h2>{t('event.players', { count: standings.length })}</h2>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ol ref={list} tabIndex={0}>
        {(round === 0 ? standings.toReversed() : standings).map(row)}
      </ol>
      <p class="aside">{t('event.scoring')}</p>
      {edited && <PlayerDialog {...props} standing={edited} onClose={() => setChosen(null)} />}
    </section>
  );
}
