// Only the browser knows where the site is, so the addresses and their QR codes are made here.

import workerScript from "worker.js";

document.getElementById("print")?.addEventListener("click", () => print());

for (const link of document.querySelectorAll("a")) {
  if (link.classList.contains("address")) link.textContent = link.href;
}

const handouts = [...document.querySelectorAll(".handout")];

/** @param {string} reply A line for each handout: the side of its code, a space and its path. */
function drawCodes(reply) {
  for (const [i, line] of reply.split("\n").entries()) {
    const [side, ...path] = line.split(" ");
    handouts[i].querySelector("svg")?.setAttribute("viewBox", `0 0 ${side} ${side}`);
    handouts[i].querySelector("path")?.setAttribute("d", path.join(" "));
    handouts[i].setAttribute("data-code", side ? "drawn" : "failed");
  }
}

if (handouts.length > 0) {
  const addresses = handouts.map((handout) => handout.querySelector("a")?.href);
  const worker = new Worker(workerScript, { name: `search qr ${addresses.join(" ")}` });
  worker.onmessage = ({ data }) => {
    if (data === "downloading") return;
    const [progress, reply] = data;
    if (progress < 1) return;
    worker.terminate();
    drawCodes(reply);
  };
  worker.onerror = () => {
    for (const handout of handouts) handout.setAttribute("data-code", "failed");
  };
}
