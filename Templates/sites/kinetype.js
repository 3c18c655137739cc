// Optional. Holds an inline scene until it scrolls into view or is hovered.
for (const holder of document.querySelectorAll("[data-kinetype]:not([data-held])")) {
  holder.dataset.held = "";
  const svg = holder.querySelector("svg");
  const hold = (isHeld) => {
    holder.style.setProperty("--kinetype-play", isHeld ? "paused" : "running");
    isHeld ? svg.pauseAnimations() : svg.unpauseAnimations();
  };
  hold(true);
  svg.setCurrentTime(0);
  for (const animation of svg.getAnimations({ subtree: true })) animation.currentTime = 0;
  if (holder.dataset.kinetype === "hover") {
    holder.addEventListener("pointerenter", () => hold(false));
  } else {
    new IntersectionObserver(([entry]) => entry.isIntersecting && hold(false), { threshold: 0.3 }).observe(svg);
  }
}
