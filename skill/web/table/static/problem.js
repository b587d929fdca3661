// The page's one error line, which goes to stand beside its cause.

import { setText } from "./dom.js";

const problem = document.getElementById("problem");
const main = document.querySelector("main");

// Without a cause on the page, it floats above everything.
export function showProblem(text, cause = main) {
  if (problem.parentNode !== cause) {
    problem.parentNode?.classList.remove("troubled");
    cause.append(problem);
  }
  cause.classList.toggle("troubled", Boolean(text));
  setText(problem, text);
  if (text && cause !== main) problem.scrollIntoView({ block: "nearest" });
}

// With a text, only if that is what it says.
export function clearProblem(text = problem.textContent) {
  if (text && problem.textContent === text) showProblem("");
}
