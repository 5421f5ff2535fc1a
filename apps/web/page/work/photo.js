// Scales a very large photo down, before the engine decodes it and before it is stored.

/** A phone's usual 12 megapixels are left alone. */
const MOST_PIXELS = 13e6;
/** JPEG decodes at eighths of its size, and this takes three eighths of 48 or 50 megapixels. */
const SCALED_PIXELS = 8e6;
const QUALITY = 0.92;

/** By their first twelve bytes. Safari would draw PDF and TIFF too, but only their first pages. */
const SIGNATURES = {
  "image/jpeg": /^\xff\xd8\xff/,
  "image/png": /^\x89PNG/,
  "image/webp": /^RIFF/,
  "image/heic": /^.{4}ftyp/s,
};

/**
 * Gives a large picture upright and smaller. Any other file, and one that the browser cannot decode, comes back as it is.
 * Coordinates then refer to the copy, so that is the file to keep.
 * @param {Blob} file
 * @param {number} most The pixels that it may have.
 */
export async function scaledDown(file, most = MOST_PIXELS) {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (!type) return file;
  const [image, url] = [new Image(), URL.createObjectURL(file.slice(0, file.size, type))];
  try {
    // This reads the size, but decodes no pixels yet.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
    if (image.width * image.height <= most) return file;
    return (await redrawn(image, file, type, Math.min(most, SCALED_PIXELS))) ?? file;
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {Blob} file
 * @param {string} type
 * @param {number} wanted In pixels.
 * @returns {Promise<Blob | null>}
 */
async function redrawn(image, file, type, wanted) {
  const sized = (/** @type {number} */ pixels) =>
    [image.width, image.height].map((side) => Math.ceil(side * Math.sqrt(pixels / (image.width * image.height))));
  const frame = await decoded(file, type, sized(wanted)).catch(() => undefined);
  const [width = 0, height = 0] = sized(Math.min(wanted, frame ? frame.width * frame.height : Infinity));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  try {
    const pen = canvas.getContext("2d");
    if (!pen) return null;
    pen.imageSmoothingQuality = "high";
    // Some decoders ignore the orientation in the file.
    const isUpright = frame && frame.width > frame.height === image.width > image.height;
    pen.drawImage(isUpright ? frame : image, 0, 0, width, height);
    frame?.close();
    const mayBeClear = type === "image/png" || type === "image/webp";
    return await new Promise((resolve) => canvas.toBlob(resolve, mayBeClear ? "image/png" : "image/jpeg", QUALITY));
  } finally {
    // Safari otherwise keeps the pixels until it collects garbage.
    canvas.width = canvas.height = 0;
  }
}

/**
 * Fails where there is no `ImageDecoder`. Chromium's other ways decode every pixel first, which takes 300 MB.
 * @param {Blob} file
 * @param {string} type
 * @param {number[]} size
 */
async function decoded(file, type, [desiredWidth, desiredHeight]) {
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type, desiredWidth, desiredHeight });
  const { image } = await decoder.decode().finally(() => decoder.close());
  // A canvas would keep a copy of the frame itself.
  return createImageBitmap(image).finally(() => image.close());
}
