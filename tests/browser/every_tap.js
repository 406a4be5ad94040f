// Tries every selection of the hand, in every order, with every button that makes a move.
// Returns the moves that the page sent, and how many taps did nothing and gave no reason.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const moves = [];
  let silent = 0;
  const pressed = () =>
    all(".hand .slot")
      .map((each) => each.ariaPressed)
      .join();

  function attempt(button) {
    const before = pressed();
    button.click();
    const made = window.sent.splice(0).filter((each) => each.type === "act");
    moves.push(...made.map((each) => each.move));
    if (made.length) window.showTable({ refused: "Try another." });
    else if (!document.querySelector(".prompt.warning") && pressed() === before) silent += 1;
  }

  if (document.querySelector(".actions > .clock")) {
    for (let at = 0; at < all(".slot, .call button, .actions button").length; at += 1) {
      attempt(all(".slot, .call button, .actions button")[at]);
    }
    return { moves, silent };
  }
  const cards = all(".hand .slot");
  for (let step = 0; step < 2 ** cards.length; step += 1) {
    const wanted = step ^ (step >> 1);
    const select = () =>
      cards.forEach((each, at) => {
        if (each.ariaPressed !== String(Boolean(wanted & (1 << at)))) each.click();
      });
    select();
    const order = () => document.querySelector(".order");
    const seen = new Set();
    while (!seen.has(order()?.ariaLabel)) {
      seen.add(order()?.ariaLabel);
      for (const button of all(".middle .slot, .call button")) {
        attempt(button);
        select();
      }
      order()?.click();
    }
  }
  return { moves, silent };
})();
