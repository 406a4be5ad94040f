/** A button with `data-copy` copies that text, and then says whether it could. */

const SHOWN = 4000; // milliseconds

/** Over plain http there is no `navigator.clipboard`. @param {string} text @param {HTMLElement} button */
function copy(text, button) {
  const box = document.createElement("textarea");
  box.className = "visually-hidden";
  box.readOnly = true; // or a phone shows its keyboard
  box.value = text;
  button.after(box); // the rest of the document is inert while a dialog is open
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  button.focus();
  return copied;
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-copy]");
  if (!(button instanceof HTMLElement && button.nextElementSibling)) return;
  const { copy: text = "", copied = "", notCopied = "" } = button.dataset;
  const status = button.nextElementSibling;
  status.textContent = copy(text, button) ? copied : notCopied;
  setTimeout(() => status.replaceChildren(), SHOWN);
});
