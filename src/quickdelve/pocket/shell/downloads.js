// The site's files, kept for use offline. Each is named after its content, so no name ever stands
// for two versions. The build also joins this file to the service worker.

const hex = (buffer) => [...new Uint8Array(buffer)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export const keptFiles = (home) => caches.open(`quickdelve ${home}`);

// A `file` is { path, from, size, sha256, type }. If it comes `from` another path, it is gzipped.
export async function download(home, file, onBytes = () => {}) {
  const kept = await keptFiles(home);
  const had = await kept.match(home + file.path);
  if (had) return had;

  const reply = await fetch(home + file.from, { cache: file.from === file.path ? "default" : "no-store" }).catch(() => undefined);
  if (!reply) throw new Error("This part of Quickdelve has not been fetched yet. Go online, and try again.");
  if (!reply.ok) throw new Error("This part of Quickdelve is no longer on its site. Reload to get the new version.");
  const pieces = [];
  for (const reader = reply.body.getReader(); ; ) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) break;
    pieces.push(value);
    onBytes(value.length);
  }
  let content = await new Blob(pieces).arrayBuffer();
  if (hex(await crypto.subtle.digest("SHA-256", content)) !== file.sha256) {
    throw new Error("A part of Quickdelve arrived damaged or unfinished. Try again.");
  }
  if (file.from !== file.path) {
    content = await new Response(new Response(content).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  const response = new Response(content, { headers: { "content-type": file.type } });
  await kept.put(home + file.path, response.clone()).catch(() => {
    throw new Error("This browser has no room left for Quickdelve. Free some space, and try again.");
  });
  return response;
}
