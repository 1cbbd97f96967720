/** Several hooks often fire for one change; waiting a tick draws once for all of them. */
export function oncePerTick(draw: () => void): () => void {
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      draw();
    });
  };
}
