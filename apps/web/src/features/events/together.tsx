// What events add to the Together dialog.

import { useApp } from '../../app/app.ts';
import { ownEvents } from '../../profile/events.ts';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';

/** How many finished events are listed. */
const MOST_FINISHED = 3;

const Row = ({ title, line, ...button }: { title: string; line: string; 'data-spot'?: string; onClick(): void }) => (
  <button type="button" class="button finished" {...button}>
    <span class="who">
      <Name>{title}</Name> <small>{line}</small>
    </span>
    <Icon icon="forward" />
  </button>
);

function useRows(areFinished: boolean) {
  const { t, profile, replace } = useApp();
  return ownEvents(profile)
    .filter(({ note }) => Boolean(note.finished) === areFinished)
    .map(({ event, note: { title = t('event.new'), organises } }) => (
      <Row
        key={event}
        title={title}
        line={t(areFinished ? 'event.final' : organises ? 'event.youOrganise' : 'event.youPlay')}
        onClick={() => replace({ name: 'event', event })}
      />
    ));
}

export function RunningEvents() {
  const rows = useRows(false);
  return rows.length > 0 && <div class="finished-games">{rows}</div>;
}

export function ClubNight() {
  const { t, replace } = useApp();
  return (
    <div class="finished-games">
      <Row
        data-spot="event"
        title={t('event.new')}
        line={t('event.new.line')}
        onClick={() => replace({ name: 'newEvent' })}
      />
      {useRows(true).slice(0, MOST_FINISHED)}
    </div>
  );
}
