const SHOWN_MS = 2500;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a few words at the top of the screen for a moment, in Material's box for them. */
export function toast(text: string): void {
  const box = document.querySelector(".md-dialog");
  if (!box?.firstElementChild) return;
  box.setAttribute("role", "status");
  box.firstElementChild.textContent = text;
  box.classList.add("md-dialog--active");
  clearTimeout(timer);
  timer = setTimeout(() => box.classList.remove("md-dialog--active"), SHOWN_MS);
}
