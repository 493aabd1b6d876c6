import jpeg from "jpeg-js";

const WIDTH = 320;
const HEIGHT = 240;
const HORIZON = 100;

function computePixelColour(x: number, y: number, photoNumber: number): number[] {
  if (y <= HORIZON) return [110 + y, 160 + y * 0.6, 235];
  const centreDistance = Math.abs(x - WIDTH / 2) / (y - HORIZON);
  if (centreDistance > 1.1) return [70, 125, 65];
  const isDash = centreDistance < 0.03 && Math.floor(900 / (y - HORIZON) + photoNumber) % 2 === 0;
  return isDash || centreDistance > 1.04 ? [235, 235, 225] : [75, 75, 80];
}

/** Renders a synthetic road image as a JPEG of a few kilobytes. */
export function renderPhoto(photoNumber: number): Uint8Array {
  const data = new Uint8Array(WIDTH * HEIGHT * 4);
  for (let pixelIndex = 0; pixelIndex < WIDTH * HEIGHT; pixelIndex++) {
    data.set(computePixelColour(pixelIndex % WIDTH, Math.floor(pixelIndex / WIDTH), photoNumber), pixelIndex * 4);
  }
  return jpeg.encode({ data, width: WIDTH, height: HEIGHT }, 70).data;
}
