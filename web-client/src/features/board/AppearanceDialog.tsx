import { t } from '@lingui/core/macro';
import { boardDisplay } from '../../lib/chess/boardDisplay';
import { Dialog } from '../../lib/ui/Dialog';
import { appearance, PIECES, setAppearance, squareColours } from './appearance';
import { Chessboard } from './Chessboard';
import { type ColourPair, contrast, distance, PRESETS, pairOf } from './palette';
import './AppearanceDialog.css';

const SAMPLE = boardDisplay(
  'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3',
  'f1b5',
  undefined,
  false,
);
const PIECE_NAMES = { vector: t`Vector`, bitmap: t`Bitmap`, glyph: t`Unicode` };
const COLOUR_NAMES: Record<string, string> = {
  brown: t`brown`,
  green: t`green`,
  blue: t`blue`,
  purple: t`purple`,
  red: t`red`,
  grey: t`grey`,
};

function Swatch({ name }: { name: string }) {
  const [light, dark] = pairOf(name) as ColourPair;
  return (
    <label class="swatch">
      <input
        type="radio"
        name="colours"
        style={{ '--light': light, '--dark': dark }}
        checked={appearance.value.colours === name}
        onChange={() => setAppearance({ colours: name })}
      />
      {COLOUR_NAMES[name]}
    </label>
  );
}

function OwnColours() {
  const [light, dark] = squareColours.value;
  const choose = (...pair: ColourPair) => setAppearance({ colours: pair.join('-').replaceAll('#', '') });
  const alike = contrast(light, dark) < 1.15 && distance(light, dark) < 60;
  return (
    <>
      <div class="row wraps">
        <label class="checkbox">
          <input type="color" value={light} onInput={event => choose(event.currentTarget.value, dark)} />
          {t`Light squares`}
        </label>
        <label class="checkbox">
          <input type="color" value={dark} onInput={event => choose(light, event.currentTarget.value)} />
          {t`Dark squares`}
        </label>
      </div>
      <div role="status">{alike && <p class="warning">{t`These two colours are hard to tell apart.`}</p>}</div>
    </>
  );
}

const Switch = ({ of, children }: { of: 'frame' | 'coordinates'; children: string }) => (
  <label class="checkbox">
    <input
      type="checkbox"
      checked={appearance.value[of]}
      onChange={event => setAppearance({ [of]: event.currentTarget.checked })}
    />
    {children}
  </label>
);

/** Each choice takes effect at once, on every board. */
export const AppearanceDialog = ({ onClose }: { onClose(): void }) => (
  <Dialog title={t`Board and pieces`} class="appearance" onClose={onClose}>
    <div class="sample" role="img" aria-label={t`A board in the chosen look`}>
      <Chessboard display={SAMPLE} orientation="white" />
    </div>
    <div class="stack">
      <fieldset class="row wraps">
        <legend>{t`Pieces`}</legend>
        {PIECES.map(pieces => (
          <label key={pieces} class="checkbox">
            <input
              type="radio"
              name="pieces"
              checked={appearance.value.pieces === pieces}
              onChange={() => setAppearance({ pieces })}
            />
            {PIECE_NAMES[pieces]}
          </label>
        ))}
      </fieldset>
      <fieldset class="stack tight">
        <legend>{t`Colours`}</legend>
        <div class="swatches">
          {PRESETS.map(name => (
            <Swatch key={name} name={name} />
          ))}
        </div>
        <OwnColours />
      </fieldset>
      <fieldset class="row wraps">
        <legend>{t`Show`}</legend>
        <Switch of="frame">{t`Frame`}</Switch>
        <Switch of="coordinates">{t`Coordinates`}</Switch>
      </fieldset>
    </div>
  </Dialog>
);
