// Keeps what is pressed while no program listens: as it loads, and as it restarts.

/** @type {[action: string, arg: string][]} */
let presses = [];

/** @param {string} action */
function forgetPresses(action) {
  presses = presses.filter(([pressed]) => pressed !== action);
}

/**
 * Returns the argument with which an action was last pressed, if it was.
 * @param {string} action
 */
export const lastPress = (action) => Object.fromEntries(presses)[action];

export const takePresses = () => presses.splice(0);

/**
 * Queues each use of a control that has a data-do, until the signal is aborted.
 * A switch flips, and a dialog with the action's name opens, at once.
 * @param {AbortSignal} signal
 * @param {() => void} changed
 */
export function queuePresses(signal, changed) {
  /** @type {(control: Element, arg: string) => void} */
  const queue = (control, arg) => {
    const action = control.getAttribute("data-do") ?? "";
    if (action === "close") {
      control.closest("dialog")?.close();
      return;
    }
    presses.push([action, arg]);
    if (control.getAttribute("role") === "switch") {
      control.setAttribute("aria-checked", String(control.getAttribute("aria-checked") !== "true"));
    }
    const dialog = document.getElementById(action);
    if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
    changed();
  };
  /** @type {(type: string, handle: (target: HTMLInputElement) => void) => void} */
  const on = (type, handle) => {
    const listener = (/** @type {Event} */ event) => handle(/** @type {HTMLInputElement} */ (event.target));
    document.addEventListener(type, listener, { signal, capture: true });
  };

  on("click", (target) => {
    const button = target.closest("button[data-do], [role=button][data-do]");
    if (button) queue(button, button.getAttribute("data-arg") ?? "");
  });
  on("change", (field) => {
    if (field.dataset.do) queue(field, field.value);
  });
  // The other keys work on a game, and there is none yet.
  const askForHelp = (/** @type {KeyboardEvent} */ event) => {
    const help = document.querySelector("button[data-do=help]");
    const typing = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    if (event.key === "?" && help && !typing) queue(help, "");
  };
  document.addEventListener("keydown", askForHelp, { signal });
  on("close", (dialog) => forgetPresses(dialog.id));
  const followLink = () => {
    forgetPresses("puzzle");
    changed();
  };
  addEventListener("hashchange", followLink, { signal });
}
