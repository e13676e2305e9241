// Says so if even check.js cannot run. It is a classic script, since a browser loads no module from a disk.
document.getElementById("check")?.addEventListener("error", () => {
  document.querySelector("#loading [role=status]")?.remove();
  document.querySelector("#loading [hidden]")?.removeAttribute("hidden");
});
