// Going back shows the list as it was left.
{
  // Browsers restore what a select was changed to, which is not what the page is filtered by.
  addEventListener("pageshow", () => {
    for (const form of document.querySelectorAll("form:has(select):not([method=post])")) {
      if (form instanceof HTMLFormElement) form.reset();
    }
  });

  if (location.pathname === "/runs") sessionStorage.setItem("runs", location.search);
  for (const link of document.querySelectorAll("a.back")) {
    if (link instanceof HTMLAnchorElement) link.search = sessionStorage.getItem("runs") ?? "";
  }
}
