// The Print button.
import { on } from "./page.js";

on("click", ({ target }) => target.matches("[data-print]") && print());
