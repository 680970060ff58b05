import { Button } from '../../lib/ui/Button';
import { useChange } from '../../lib/ui/hooks';
import type { Studio } from '../../state/analysis/analysisState';
import { nameOf } from '../../state/room/people';
import './StopFollowing.css';

export function Following({ studio }: { studio: Studio }) {
  const leader = studio.session.person(studio.following.value);
  // On a phone the boards are above the list of people.
  useChange(leader?.seat, seat => seat !== undefined && scrollTo(0, 0));
  if (!leader) return null;
  return (
    <Button class="following" icon="close" onClick={() => studio.follow(undefined)}>
      Stop following {nameOf(leader)}
    </Button>
  );
}
