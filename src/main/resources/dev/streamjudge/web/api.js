// The routes. Addresses are relative, so that the page also works below a proxy's prefix.

/** Survives a reload, but not the tab. A browser may forbid storage, or have no room: then nothing is kept. */
export const memory = {
  get(key) {
    try {
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      sessionStorage.setItem(key, value);
    } catch {
      // The page works without it.
    }
  },
};

let token = memory.get("token");

export function useToken(value) {
  token = value;
  memory.set("token", value);
}

export const hasToken = () => Boolean(token);

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Returns {status, body, headers}; the status is 0 if the server was not reached. A 401 also fires "locked". */
export async function call(path, { headers = {}, signal, ...options } = {}) {
  const sent = token;
  try {
    const response = await fetch(path, {
      ...options,
      signal: signal ?? AbortSignal.timeout(45_000),
      headers: sent ? { ...headers, Authorization: `Bearer ${sent}` } : headers,
    });
    if (response.status === 401 && sent === token) dispatchEvent(new Event("locked"));
    const body = await response.json().catch(() => ({ message: `The server answered ${response.status}.` }));
    return { status: response.status, body, headers: response.headers };
  } catch {
    return { status: 0, body: { message: "The server cannot be reached." }, headers: new Headers() };
  }
}

/** Tells whether the server has yet to read some of the history, so that an answer may lack a verdict. */
export const isCatchingUp = (answer) => answer.headers.get("Streamjudge-Index") === "catching-up";
