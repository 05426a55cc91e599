// Where the site is, what it is made of, and the few things that it remembers beside the saves.

const release = JSON.parse(document.querySelector("#release").textContent);
const here = new URL(".", import.meta.url).pathname;
const home = new URL("../..", import.meta.url).pathname;

export const site = {
  ...release,
  home,
  root: `${home}app`,
  head: `<link rel="stylesheet" href="${here}page.css"><script src="${here}page.js"></script>`,
};

// Other sites may share this host, and so its localStorage. Losing these loses no play.
export const remembered = new Proxy({}, {
  get: (_, name) => JSON.parse(localStorage.getItem(`quickdelve ${home} ${name}`)),
  set(_, name, value) {
    try {
      localStorage.setItem(`quickdelve ${home} ${name}`, JSON.stringify(value));
    } catch (error) {
      console.warn(error);
    }
    return true;
  },
});
