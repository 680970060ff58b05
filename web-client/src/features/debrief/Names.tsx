import { plural, t } from '@lingui/core/macro';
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
  if (yours === null) {
    return agreed >= needed || members.length === 0 ? null : (
      <p class="muted unprinted">
        {plural(agreed, {
          one: `${name} stays anonymous until most of its members agree to names, on their own debrief page: # of the ${needed} needed has agreed.`,
          other: `${name} stays anonymous until most of its members agree to names, on their own debrief page: # of the ${needed} needed have agreed.`,
        })}
      </p>
    );
  }
  return (
    <div class="stack tight unprinted">
      <span class="muted">
        {agreed >= needed
          ? t`Your team has agreed that an arbiter or organiser sees its names here.`
          : plural(agreed, {
              one: `An arbiter or organiser sees “Member 1” and so on, until most of you agree to names: # of the ${needed} needed has agreed.`,
              other: `An arbiter or organiser sees “Member 1” and so on, until most of you agree to names: # of the ${needed} needed have agreed.`,
            })}
      </span>
      <Button onClick={() => allow(!yours)}>{yours ? t`Take my agreement back` : t`Agree to names`}</Button>
      <FormError text={request.error} />
    </div>
  );
}
