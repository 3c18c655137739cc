// Optional. Starts an inline scene when it scrolls into view or is hovered.
for (const holder of document.querySelectorAll("[data-kinetype]:not([data-held])")) {
  holder.dataset.held = "";
  const svg = holder.querySelector("svg");
  const animations = () => svg.getAnimations({ subtree: true });
  svg.pauseAnimations();
  svg.setCurrentTime(0);
  if (holder.dataset.kinetype === "hover") {
    // An entrance starts blank, and nobody hovers over nothing, so the poster shows until then.
    const still = svg.querySelector(":scope > g[display=none]");
    const changes = animations().map((animation) => [animation.effect.target, "animationName", "none"]);
    if (still) changes.push([still, "display", "inline"], [still.previousElementSibling, "display", "none"]);
    for (const [element, property, value] of changes) element.style[property] = value;
    svg.addEventListener("pointerenter", () => {
      for (const [element, property] of changes) element.style[property] = "";
      svg.unpauseAnimations();
    }, { once: true });
  } else {
    holder.style.setProperty("--kinetype-play", "paused");
    // Asking for the animations applies the pause, which must come before the rewind.
    for (const animation of animations()) animation.currentTime = 0;
    new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      holder.style.setProperty("--kinetype-play", "running");
      svg.unpauseAnimations();
    }, { threshold: 0.3 }).observe(svg);
  }
}
