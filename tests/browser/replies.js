// Slow answers. These hold the real server's replies back or blank them out, so that no test needs a deal to be slow.
import { inAddress } from "./actions.js";
import { ask } from "./harness.js";

export const isGlance = (request) => request.timeout_ms === 1;

/** The reply as it would be if time ran out before anything was proved, with `play` as the likeliest. */
export function outOfTime(reply, play = reply.suggestion?.play) {
  if (reply.game_over) return reply;
  const moves = reply.moves?.map((move) => ({ ...move, winner: null, distance: null }));
  const suggestion = { play, basis: "estimate", chance: 0.62 };
  return { ...reply, complete: false, winner: null, best: null, distance: null, tree: {}, moves, suggestion };
}

/** Sends each reply of a route through `change`, which may wait, and gives the list of requests so far. */
export async function intercept(page, change, path = "solve") {
  const requests = [];
  await page.route(`**/${path}`, async (route) => {
    const request = route.request().postDataJSON();
    requests.push(request);
    const reply = await ask(path, { ...request, timeout_ms: 60_000 });
    await route.fulfill(reply.error ? { status: 400, json: reply } : { json: await change(reply, request) });
  });
  return requests;
}

/**
 * Holds back the replies to some requests until the function that it gives is called. The glance proves nothing, and
 * takes `guess` for the likeliest play.
 */
export async function holdBack(page, isHeld, guess) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await intercept(page, async (reply, request) => {
    if (isGlance(request)) return outOfTime(reply, request.plays?.length ? undefined : guess);
    if (isHeld(request)) await released;
    return reply;
  });
  return release;
}

/** Cuts the page off from the server's routes, until the function that it gives is called. */
export async function cutOff(page) {
  const routes = /\/(solve|plays|advise|bid|review)$/;
  const refuse = (route) => route.abort();
  await page.route(routes, refuse);
  return () => page.unroute(routes, refuse);
}

/**
 * Has the computer seats make these bids, and then pass. The user's hint takes none of them. Gives the requests, each
 * once: the tests' clock can outrun a reply, and the page then asks again.
 */
export async function withBids(page, bids = []) {
  const requests = [];
  const made = new Map();
  const change = async (reply, request) => {
    const key = JSON.stringify(request);
    const isUsers = request.hand === (await inAddress(page, "A"));
    if (!made.has(key)) {
      requests.push(request);
      made.set(key, (!isUsers && bids.shift()) || 0);
    }
    return { ...reply, bid: made.get(key) };
  };
  await intercept(page, change, "bid");
  return requests;
}
