// A module of its own, so that it runs before the clock is replaced and before any code of the page.
loadAxe();
