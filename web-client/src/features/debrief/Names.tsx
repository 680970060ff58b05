import { gameApi } from '../../lib/api/games';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { GameId, TeamDebrief } from '../../protocol';

interface Props {
  id: GameId;
  token: string;
  team: TeamDebrief;
  onChange(): void;
}

/** Says who is told the members' names, and lets a member agree to that. */
export function Names({ id, token, team: { name, consent, members }, onChange }: Props) {
  const { agreed, needed, yours } = consent;
  const request = useRequest();
  const allow = (allowed: boolean) =>
    request.run(() => gameApi.act(id, token, { type: 'allow_names', allowed }).then(onChange));
  const standing = `${agreed} of the ${needed} needed ${agreed === 1 ? 'has' : 'have'} agreed`;
  if (yours === null) {
    return agreed >= needed || members.length === 0 ? null : (
      <p class="muted unprinted">
        {name} stays anonymous until most of its members agree to names, on their own debrief page: {standing}.
      </p>
    );
  }
  return (
    <div class="stack tight unprinted">
      <span class="muted">
        {agreed >= needed
          ? 'Your team has agreed that an arbiter or organiser sees its names here.'
          : `An arbiter or organiser sees “Member 1” and so on, until most of you agree to names: ${standing}.`}
      </span>
      <Button onClick={() => allow(!yours)}>{yours ? 'Take my agreement back' : 'Agree to names'}</Button>
      <FormError text={request.error} />
    </div>
  );
}
