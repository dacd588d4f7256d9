// Starts whatever the page holds.

const CONFIRMATION_MILLISECONDS = 2000;

async function copySnippet(snippet, trigger) {
  const text = snippet.querySelector("pre");
  try {
    await navigator.clipboard.writeText(text.textContent);
    trigger.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(text);
    trigger.textContent = "Selected";
  }
  setTimeout(() => (trigger.textContent = "Copy"), CONFIRMATION_MILLISECONDS);
}

function markCurrentSection() {
  const links = [...document.querySelectorAll("nav a")];
  const isReached = (link) => document.querySelector(link.hash).getBoundingClientRect().top < innerHeight / 3;
  const current = links.findLast(isReached) ?? links[0];
  for (const link of links) link.ariaCurrent = link === current ? "location" : null;
}

document.body.classList.add("scripted");
document.querySelectorAll(".thresholds").forEach(startSliders);
document.querySelectorAll(".browser").forEach(startBrowser);
for (const snippet of document.querySelectorAll(".snippet")) {
  snippet.querySelector("button").addEventListener("click", ({ target }) => copySnippet(snippet, target));
}
addEventListener("scroll", markCurrentSection, { passive: true });
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
markCurrentSection();
