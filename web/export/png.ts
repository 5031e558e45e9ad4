import type { Picture } from './svg/svg.ts';

/** 600 dots to the inch for a square chart that is printed 85 mm wide. */
const scale = 5.3;
/** Safari draws on no canvas with more pixels. */
const mostPixels = 4096 ** 2;

export async function toPng({ svg, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const factor = Math.min(scale, Math.sqrt(mostPixels / (width * height)));
  const canvas = new OffscreenCanvas(Math.floor(width * factor), Math.floor(height * factor));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
