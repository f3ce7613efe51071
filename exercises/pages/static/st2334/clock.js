// The server's time. It is an offset from the device's date, which runs on while a phone sleeps.

export class Clock {
  #offset;

  // `pageTime` is the server's time when it made this page.
  constructor(pageTime) {
    const [load] = performance.getEntriesByType("navigation");
    this.set(pageTime + performance.now() - (load?.responseStart || performance.now()));
  }

  set(serverTime) {
    this.#offset = serverTime - Date.now();
  }

  get now() {
    return Math.floor(Date.now() + this.#offset);
  }
}

export function formatLeft(ms) {
  const seconds = Math.ceil(ms / 1000);
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
}
