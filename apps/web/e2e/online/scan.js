import jsQR from 'jsqr';

/** What a scanner reads from the picture. */
export async function scan(picture) {
  const pixels = await picture.evaluate(async (svg) => {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`,
    });
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext('2d');
    pen.drawImage(image, 0, 0, 200, 200);
    return Array.from(pen.getImageData(0, 0, 200, 200).data, (byte) => String.fromCharCode(byte)).join('');
  });
  return jsQR(
    Uint8ClampedArray.from(pixels, (letter) => letter.charCodeAt(0)),
    200,
    200,
  )?.data;
}
