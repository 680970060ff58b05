import { Button } from '../../lib/ui/Button';
import type { Scene } from '../../protocol';
import type { CommentatorBoard } from '../../state/analysis/commentatorBoard';
import { liveBranches } from '../../state/game/queries';
import type { Session } from '../../state/session/session';

export function OverlayControls({ session, ownBoard }: { session: Session; ownBoard: CommentatorBoard }) {
  const { scene } = session.coverage;
  const scenes: [string, Scene][] = [
    ['All boards', { show: 'boards' }],
    ...liveBranches(session.state.value).map(({ board }): [string, Scene] => [
      `Board ${board}`,
      { show: 'board', board },
    ]),
    ['Tree', { show: 'tree' }],
    ['My analysis (not public)', ownBoard.scene.value],
  ];
  const isOn = (other: Scene) =>
    other.show === scene.value.show &&
    (other.show !== 'board' || JSON.stringify(other) === JSON.stringify(scene.value));
  return (
    <fieldset class="card row wraps overlay-controls" aria-label="The overlay shows">
      <b>Overlay</b>
      {scenes.map(([name, choice]) => (
        <Button key={name} pressed={isOn(choice)} onClick={() => session.act({ type: 'steer', scene: choice })}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
