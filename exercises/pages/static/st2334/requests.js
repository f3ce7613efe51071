// Posting a form from a script.

const PATIENCE_MS = 20_000;

export class SignedOut extends Error {}

// The reply's HTML. It throws SignedOut, or another error if no good reply came.
export async function post(url, fields, options = {}) {
  const body = new URLSearchParams(fields);
  // Signing in again changes the token, so the cookie's is newer than the page's.
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (token) body.set("csrfmiddlewaretoken", token);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const reply = await fetch(url, { method: "POST", body, signal, redirect: "manual", ...options });
  if (reply.type === "opaqueredirect" || reply.status === 403) throw new SignedOut();
  if (!reply.ok) throw new Error(`The server replied ${reply.status}.`);
  return reply.text();
}
