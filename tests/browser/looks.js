// Lists what is wrong with the layout of the page that it runs in.
(mayScroll) => {
  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const name = (each) =>
    `${each.localName}.${each.getAttribute("class")} "${each.textContent.slice(0, 30)}"`;
  const isSeen = (each) =>
    each.checkVisibility({ visibilityProperty: true }) && !hiddenOnPurpose(each);
  const hiddenOnPurpose = (each) =>
    each &&
    (getComputedStyle(each).clipPath === "inset(50%)" || hiddenOnPurpose(each.parentElement));
  const scrolls = (each, way) =>
    ["auto", "scroll"].includes(getComputedStyle(each)[way]) && !each.matches(".table");
  const inScroller = (each, way) =>
    each && (scrolls(each, way) || inScroller(each.parentElement, way));
  const outside = (box, room, way) =>
    way === "overflowX"
      ? box.left < room.left - 1 || box.right > room.right + 1
      : box.top < room.top - 1 || box.bottom > room.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const atTable = !mayScroll && document.querySelector(".table");

  const targets = [...scope.querySelectorAll("button, a, input, select, summary")].filter(isSeen);
  for (const each of targets) {
    const box = (each.closest("label") ?? each).getBoundingClientRect();
    // Seven cards cannot each have 44 pixels of a screen of 320.
    const least = each.matches(".hand .slot") && each.parentElement.children.length === 7 ? 39 : 44;
    if (box.width < least - 0.5 || box.height < 43.5)
      faults.push(`${name(each)} is ${box.width}×${box.height}`);
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const top = document.elementFromPoint(x, y);
    const mayBeCovered =
      inScroller(each, "overflowX") || top?.closest(".log, .lobby > footer, dialog > header");
    if (top && !mayBeCovered && !(each.closest("label") ?? each).contains(top))
      faults.push(`${name(each)} is under ${name(top)}`);
  }

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const boxes = [...targets, ...scope.querySelectorAll(".slot .card")].map((each) => [
    each,
    each.getBoundingClientRect(),
  ]);
  while (walker.nextNode()) {
    const holder = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !isSeen(holder) || holder.matches("option")) continue;
    if (/[{}]|undefined|NaN/.test(walker.currentNode.data))
      faults.push(`${name(holder)} is unfinished`);
    // A player's name may be cut short, with an ellipsis.
    const style = getComputedStyle(holder);
    if (style.textOverflow === "ellipsis" && holder.matches(".name, .pile .caption")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    boxes.push([holder, box]);
    const frame = holder.closest(
      "button, .button, .plate, .total, .call, .seat, .tag, .ribbon, li, td, th, h1, .panel, dialog",
    );
    if (frame && outside(box, frame.getBoundingClientRect(), "overflowX"))
      faults.push(`${name(holder)} is wider than ${name(frame)}`);
    const word = walker.currentNode.data.trim();
    if (
      !/[\s/:-]/.test(word) &&
      word.length < 16 &&
      new Set([...range.getClientRects()].map((line) => Math.round(line.top / 8))).size > 1
    ) {
      faults.push(`${name(holder)} breaks in the middle of a word`);
    }
  }
  for (const [each, box] of boxes) {
    for (const way of atTable ? ["overflowX", "overflowY"] : ["overflowX"]) {
      if (!inScroller(each, way) && outside(box, screen, way))
        faults.push(`${name(each)} is off the screen`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (atTable && atTable.scrollHeight > atTable.clientHeight + 1)
    faults.push(`the table is ${atTable.scrollHeight} tall`);
  return faults;
};
