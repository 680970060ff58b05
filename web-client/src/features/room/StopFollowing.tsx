import { t } from '@lingui/core/macro';
import { Button } from '../../lib/ui/Button';
import { useChange } from '../../lib/ui/hooks';
import type { AnalysisState } from '../../state/analysis/analysisState';
import { nameOf } from '../../state/room/people';
import './StopFollowing.css';

export function StopFollowing({ analysis }: { analysis: AnalysisState }) {
  const followed = analysis.session.person(analysis.following.value);
  // On a phone the boards are above the list of people.
  useChange(followed?.seat, seat => seat !== undefined && scrollTo(0, 0));
  if (!followed) return null;
  const name = nameOf(followed);
  return (
    <Button class="following" icon="close" onClick={() => analysis.follow(undefined)}>
      {t`Stop following ${name}`}
    </Button>
  );
}
