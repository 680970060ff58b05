import { t } from '@lingui/core/macro';
import { Button } from '../../lib/ui/Button';
import type { Scene } from '../../protocol';
import type { CommentatorBoard } from '../../state/analysis/commentatorBoard';
import { liveBranches } from '../../state/game/queries';
import { branchOnShow, sceneOf } from '../../state/game/scene';
import type { Session } from '../../state/session/session';

export function OverlayControls({ session, ownBoard }: { session: Session; ownBoard: CommentatorBoard }) {
  const [scene, state] = [session.coverage.scene.value, session.state.value];
  const shown = branchOnShow(state, scene);
  const ended = state.branches.filter(branch => branch.result && (state.over || branch === shown));
  const scenes: [string, Scene][] = [
    [t`All boards`, { show: 'boards' }],
    ...[...liveBranches(state), ...ended].map((branch): [string, Scene] => [
      branch.result ? t`Board ${branch.board}, ended at turn ${branch.ended_ply ?? 0}` : t`Board ${branch.board}`,
      sceneOf(state, branch),
    ]),
    [t`Tree`, { show: 'tree' }],
    [t`My analysis (not public)`, ownBoard.scene.value],
  ];
  // The overlay shows all boards in place of a branch that has been taken back.
  const show = scene.show === 'board' && !shown ? 'boards' : scene.show;
  const isOn = (other: Scene) => other.show === show && branchOnShow(state, other) === shown;
  return (
    <fieldset class="card row wraps overlay-controls" aria-label={t`The overlay shows`}>
      <b>{t`Overlay`}</b>
      {scenes.map(([name, choice]) => (
        <Button
          key={choice.show === 'board' ? choice.branch : name}
          pressed={isOn(choice)}
          onClick={() => session.act({ type: 'steer', scene: choice })}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
