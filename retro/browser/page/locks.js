// One tab to a game. The browser lets go of a lock however its page ends.

const ANSWER_MS = 300;

/** @type {Map<string, () => void>} the locks that this page holds, and how to let each go */
const held = new Map();
/** @type {Set<string>} those that are held only until their game's last changes are stored */
const unneeded = new Set();

/** @param {string} name @returns {Promise<boolean>} false if another page holds it */
export async function acquire(name) {
  if (held.has(name)) return unneeded.delete(name);
  const release = await (navigator.locks ? webLock : agreedLock)(`retro:${name}`);
  if (release) held.set(name, release);
  return Boolean(release);
}

/** @param {string} name */
export function releaseLater(name) {
  unneeded.add(name);
}

export function releaseUnneeded() {
  for (const name of unneeded) {
    held.get(name)?.();
    held.delete(name);
  }
  unneeded.clear();
}

/** @param {string} name @returns {Promise<(() => void) | undefined>} */
function webLock(name) {
  return new Promise((answer) => {
    // It waits a moment, because a lock that has just been let go is not free at once.
    navigator.locks
      .request(name, { signal: AbortSignal.timeout(ANSWER_MS) }, () => {
        return new Promise((release) => answer(() => release(undefined)));
      })
      // Where storage is denied, so are locks, and there is nothing to guard.
      .catch((error) => answer(error.name === "TimeoutError" ? undefined : () => {}));
  });
}

/**
 * A page that is served over plain HTTP has no Web Locks, so it asks the other tabs.
 * @param {string} name @returns {Promise<(() => void) | undefined>}
 */
async function agreedLock(name) {
  const channel = new BroadcastChannel(name);
  let isTaken = false;
  channel.onmessage = ({ data }) => {
    if (data === "wanted") channel.postMessage("taken");
    else isTaken = true;
  };
  channel.postMessage("wanted");
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  if (!isTaken) return () => channel.close();
  channel.close();
}
