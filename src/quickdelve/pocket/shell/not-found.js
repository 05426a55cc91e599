// A link copied from inside the app reaches the host if this browser has never been here.

{
  const home = new URL("../..", document.currentScript.src).href;
  if (location.href.startsWith(`${home}app/`)) location.replace(location.href.replace(`${home}app`, `${home}#`));
}
