import { patch } from "../dom.js";

/** @param {HTMLElement} root @param {{prompt: string}} data @param {boolean} fresh */
export function show(root, data, fresh) {
  patch(root, [["p", { "data-fresh": fresh }, data.prompt]]);
}

export function hide() {}
