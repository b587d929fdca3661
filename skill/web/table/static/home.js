import { showProblem } from "./problem.js";
import { recall, Refusal, remember, request } from "./server.js";

const TABLES_LAST = 2 * 3600 * 1000; // milliseconds
const [button, wayBack] = ["new-table", "my-table"].map((id) => document.getElementById(id));
const last = recall("last-table");

if (Date.now() - last?.at < TABLES_LAST && !document.querySelector("#problem:not(:empty)")) {
  wayBack.href = `/t/${last.code}`;
  wayBack.parentNode.hidden = false;
  button.classList.remove("main");
}

button.addEventListener("click", async () => {
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", true);
  try {
    const { code, token } = await request("", { body: { lang: document.documentElement.lang } });
    remember(`token-${code}`, token);
    location.assign(`/t/${code}`);
  } catch (error) {
    showProblem(error instanceof Refusal ? error.message : document.body.dataset.unreachable, button.parentNode);
    button.removeAttribute("aria-disabled");
  }
});

addEventListener("pageshow", () => button.removeAttribute("aria-disabled"));
document.querySelector("#problem:not(:empty)")?.scrollIntoView({ block: "nearest" });
