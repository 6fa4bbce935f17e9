// The picture that stands on the stage until the scene does.

// A wrong shape moves the pieces far more than a wrong size does.
const sizeWeight = 0.15;

/** Names the picture that is nearest to the stage in shape and size. */
function nearestStill() {
  const { clientWidth, clientHeight } = element("stage");
  const misfits = site.stillSizes.map(([width, height]) => {
    const widening = Math.log(clientWidth / width);
    const heightening = Math.log(clientHeight / height);
    return Math.abs(widening - heightening) + sizeWeight * Math.abs(heightening);
  });
  const nearest = misfits.indexOf(Math.min(...misfits));
  if (clientWidth === 0 || nearest < 0) return "";
  return `still-${root.dataset.puzzle}-${root.dataset.theme}-${site.stillSizes[nearest].join("x")}.%stills%.jpg`;
}

/** Resolves when the picture has arrived, or is known not to. */
async function showStill() {
  const still = /** @type {HTMLImageElement} */ (element("still"));
  const name = nearestStill();
  if (!name || root.dataset.scene || name === still.getAttribute("src")) return;
  still.src = name;
  await new Promise((resolve) => {
    still.addEventListener("load", resolve, { once: true });
    still.addEventListener("error", resolve, { once: true });
  });
  still.hidden = still.naturalWidth === 0;
}
