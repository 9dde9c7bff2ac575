/** Lets a player choose a photo. It is cut square, scaled down and kept in the save. */
import { html, nothing } from "lit";
import type { Save } from "../../engine/views";
import { rolls } from "../../rolls/log";
import { showError } from "../actions";
import { portraitOf } from "../identity";
import { store } from "../store";

const SIDE = 256;
const LARGEST_PHOTO_MB = 30;
/** In characters. The engine refuses a save with a longer one. */
const LONGEST_PORTRAIT = 40_000;
const QUALITIES = [0.8, 0.6, 0.4, 0.2, 0.05];

async function scaledDown(photo: File): Promise<string | undefined> {
  if (photo.size > LARGEST_PHOTO_MB * 1e6) throw new Error(`That photo is too large. A portrait can be made from up to ${LARGEST_PHOTO_MB} MB.`);
  const image = await createImageBitmap(photo).catch(() => Promise.reject(new Error("This browser cannot read that file as a picture. Try a JPEG or a PNG.")));
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  const side = Math.min(image.width, image.height);
  context.fillRect(0, 0, SIDE, SIDE);
  // A face is usually near the top of a tall photo.
  context.drawImage(image, (image.width - side) / 2, (image.height - side) / 10, side, side, 0, 0, SIDE, SIDE);
  image.close();
  return QUALITIES.map((quality) => canvas.toDataURL("image/jpeg", quality)).find(({ length }) => length <= LONGEST_PORTRAIT);
}

const keep = (id: string, portrait?: string) => store.change(id, (save) => Promise.resolve({ save: { ...save, portrait } }));

async function change(id: string, photo?: File): Promise<void> {
  const before = portraitOf(id);
  await keep(id, photo && (await scaledDown(photo)));
  rolls.showNotice(photo ? "Portrait saved." : "Portrait removed.", () => void keep(id, before).then(() => rolls.putAway(), showError));
}

export function drawPortraitField({ id }: Save) {
  const portrait = portraitOf(id);
  const choose = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if (field.files?.[0]) change(id, field.files[0]).catch(showError);
    field.value = "";
  };
  return html`<li class="rb-portrait">
    ${portrait ? html`<img src=${portrait} alt="Your portrait" />` : nothing}
    <div>
      <div class="rb-actions">
        <label class="rb-button rb-file">${portrait ? "Change the photo" : "Add a portrait from a photo"}<input type="file" accept="image/*" @change=${choose} /></label>
        ${portrait ? html`<button type="button" class="rb-button rb-button--quiet" @click=${() => change(id).catch(showError)}>Remove</button>` : nothing}
      </div>
      <p class="rb-small">A portrait is kept in backups and exported files. Share links leave it out.</p>
    </div>
  </li>`;
}
