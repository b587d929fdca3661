import { showProblem } from "./problem.js";
import { Refusal, remember, request } from "./server.js";

const button = document.getElementById("new-table");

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
