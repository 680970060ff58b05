import { t } from '@lingui/core/macro';
import type { Person, Side } from '../../protocol';
import { colourOf, nameOf } from '../../state/room/people';
import type { Session } from '../../state/session/session';
import './Avatar.css';

const MAX_AVATARS = 3;

export const Avatar = ({ person }: { person?: Person }) => (
  <span class="avatar" style={{ background: colourOf(person) }} title={nameOf(person)} aria-hidden="true">
    {[...nameOf(person)][0]}
  </span>
);

interface Props {
  session: Session;
  side?: Side;
  board: number;
  analysis?: boolean;
}

/** The teammates who are looking at a board. */
export function Watchers({ session, side, board, analysis = false }: Props) {
  const here = session.teamOf(side).filter(({ seat, online }) => {
    const focus = session.rooms.focusBySeat.value[seat];
    return online && seat !== session.me.value?.seat && focus?.board === board && Boolean(focus.analysis) === analysis;
  });
  if (here.length === 0) return null;
  const names = here.map(nameOf).join(', ');
  return (
    <span class="watchers" role="img" aria-label={t`Looking here: ${names}`}>
      {here.slice(0, MAX_AVATARS).map(person => (
        <Avatar key={person.seat} person={person} />
      ))}
      {here.length > MAX_AVATARS && <small>+{here.length - MAX_AVATARS}</small>}
    </span>
  );
}
