import { sameName } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import type { SeatId } from '../../protocol';
import './JoinRequest.css';

interface Named {
  seat: SeatId;
  name: string;
}

interface Props {
  applicant: Named;
  /** Those whose seat a namesake would take over: in an event all members, and otherwise those who are away. */
  members: Named[];
  you?: SeatId;
  /** The team's name, for someone who is not in it. */
  team?: string;
  onAnswer(admit: boolean): void;
}

function describe({ applicant, members, you, team = 'your team' }: Props): string {
  const holder = members.find(({ name }) => sameName(name, applicant.name));
  if (!holder) return `${applicant.name} asks to join ${team}.`;
  return holder.seat === you
    ? 'Another device asks to take over your seat. If you let it in, this one loses the seat.'
    : `A new device asks to take over ${holder.name}’s seat in ${team}. The one that has it now loses it.`;
}

/** A request to be let into a team, for someone who may answer it. */
export const JoinRequest = (props: Props) => (
  <div class="request join-request" role="status">
    <span>{describe(props)}</span>
    <div class="row">
      <Button class="primary" onClick={() => props.onAnswer(true)}>
        Let in
      </Button>
      <Button onClick={() => props.onAnswer(false)}>Turn away</Button>
    </div>
  </div>
);
