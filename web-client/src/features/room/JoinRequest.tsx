import { t } from '@lingui/core/macro';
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

function describe({ applicant, members, you, team }: Props): string {
  const holder = members.find(({ name }) => sameName(name, applicant.name));
  const { name } = holder ?? applicant;
  if (!holder) return team ? t`${name} asks to join ${team}.` : t`${name} asks to join your team.`;
  if (holder.seat === you)
    return t`Another device asks to take over your seat. If you let it in, this one loses the seat.`;
  return team
    ? t`A new device asks to take over ${name}’s seat in ${team}. The one that has it now loses it.`
    : t`A new device asks to take over ${name}’s seat in your team. The one that has it now loses it.`;
}

/** A request to be let into a team, for someone who may answer it. */
export const JoinRequest = (props: Props) => (
  <div class="request join-request" role="status">
    <span>{describe(props)}</span>
    <div class="row">
      <Button class="primary" onClick={() => props.onAnswer(true)}>
        {t`Let in`}
      </Button>
      <Button onClick={() => props.onAnswer(false)}>{t`Turn away`}</Button>
    </div>
  </div>
);
