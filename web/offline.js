// Asks for the service worker, web/worker/worker.js, once that can no longer hold up the game.

export function keepForOffline() {
  if (!document.querySelector('link[rel=manifest]')) return; // the one-file page
  // Plain HTTP has no service workers, and a sandboxed frame throws at their mention. The game plays without.
  const register = async () => navigator.serviceWorker.register('worker.js');
  const attempt = () => register().catch(() => {});
  if (typeof requestIdleCallback === 'function') requestIdleCallback(attempt, { timeout: 3000 });
  else setTimeout(attempt, 1000);
}
