"use strict";
const pause = 300, patience = 4000; // milliseconds
const parts = (page) => [...page.querySelectorAll("[data-live]")];
const served = new Map(parts(document).map((part) => [part.id, part.innerHTML]));
let version = "";

// replace keeps what the reader has unfolded, and how far they have slid a wide sheet.
function replace(part, fresh) {
  const movable = () => [...part.querySelectorAll("details, .block")];
  const was = movable().map((one) => ({ open: one.open, scrollLeft: one.scrollLeft }));
  part.replaceChildren(...fresh.childNodes);
  movable().forEach((one, i) => Object.assign(one, was[i]));
}

// show replaces the parts that have changed, and keeps the one being read where it is on the screen.
function show(page) {
  const reading = [...document.querySelectorAll("[data-live], #referee")].find((part) => part.getBoundingClientRect().bottom > innerHeight / 4);
  const top = reading?.getBoundingClientRect().top;
  for (const fresh of parts(page)) {
    if (served.get(fresh.id) !== fresh.innerHTML) {
      served.set(fresh.id, fresh.innerHTML);
      replace(document.getElementById(fresh.id), fresh);
    }
  }
  document.title = page.title;
  if (reading && scrollY > 0) scrollBy(0, reading.getBoundingClientRect().top - top);
}

async function follow() {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  let inTouch = false;
  try {
    const reply = await fetch(location.pathname, { headers: { "If-None-Match": version }, signal: giveUp.signal });
    if (reply.status === 200) {
      show(new DOMParser().parseFromString(await reply.text(), "text/html"));
      version = reply.headers.get("ETag");
    }
    inTouch = reply.status === 200 || reply.status === 304;
  } catch {
    // The banner says so, and the next try may get through.
  }
  clearTimeout(timer);
  document.getElementById("lost").hidden = inTouch;
  setTimeout(follow, pause);
}

follow();
