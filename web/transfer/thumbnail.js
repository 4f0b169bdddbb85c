import { LIMITS } from "../model/protocol.js";

/** Twice a card's width, for dense screens. */
const LONGEST_SIDE = 560;

/**
 * A small picture of an image, since the server decodes none.
 * @param {Blob} file
 * @returns {Promise<Blob | null>} Null for anything that this browser cannot decode.
 */
export async function makeThumbnail(file) {
  if (!file.type.startsWith("image/")) return null;
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return null;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  // WebP keeps transparency. A browser that cannot write it gives a PNG, which may be too large.
  for (const type of ["image/webp", "image/jpeg"]) {
    /** @type {Blob | null} */
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.8));
    if (blob && blob.size <= LIMITS.thumbnailBytes) return blob;
  }
  return null;
}
