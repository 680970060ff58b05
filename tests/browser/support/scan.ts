import jsQR from 'jsqr';

/** What a camera would read from an element, by its pixels on the screen. */
export async function scan(element) {
  const png = (await element.screenshot()).toString('base64');
  const { pixels, width, height } = await element.evaluate(async (_, png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height, { inversionAttempts: 'dontInvert' })?.data;
}
