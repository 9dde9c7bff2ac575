/** Material's menu opens and folds by checkboxes and labels. This adds Back, Escape and the keyboard to it. */
import { CloseOnBack } from "./overlays";

export function startMenu(): void {
  const drawer = document.getElementById("__drawer") as HTMLInputElement;
  const closeOnBack = new CloseOnBack(() => (drawer.checked = false));
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.matches(".md-toggle")) return;
    target.parentElement?.querySelector(":scope > nav[aria-expanded]")?.setAttribute("aria-expanded", String(target.checked));
    closeOnBack.isOpen = drawer.checked;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && drawer.checked) drawer.click();
    if (!(event.target instanceof HTMLLabelElement) || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.target.click();
  });
}
