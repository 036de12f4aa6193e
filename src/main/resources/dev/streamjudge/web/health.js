// How the service is doing, in the page's header.
import { call } from "./api.js";
import { byId, number, say } from "./dom.js";

export async function refreshHealth() {
  const { status, body } = await call("health");
  const [state, text] = describe(status, body);
  byId("health").dataset.state = state;
  say(byId("health"), text);
  say(byId("warnings"), (body.warnings ?? []).join("\n"));
}

function describe(status, { lanes = [], message = "No lane is grading." }) {
  if (status === 200) {
    // The bulk lane's work gives way to the page's, so it is no queue for anybody here.
    const waiting = lanes.find(({ name }) => name === "slow")?.lag;
    return ["ok", waiting > 1 ? `Grading \u00b7 ${number(waiting)} in the queue` : "Ready"];
  }
  const idle = lanes.filter(({ state }) => state !== "grading");
  return idle.length ? ["unwell", idle.map(({ name, state }) => `The ${name} lane is ${state}.`).join(" ")] : ["away", message];
}
