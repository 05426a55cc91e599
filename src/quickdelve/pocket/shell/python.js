// The workers that run Python, as the shell sees them.

const IDLE = 120_000;

class Python {
  #worker;
  #started;
  #waiting = new Set();

  constructor(settings, onNews) {
    Object.assign(this, { settings, onNews });
  }

  get busy() {
    return this.#waiting.size > 0;
  }

  start() {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.onNews(data);
      this.#worker.onerror = ({ message }) => this.stop(new Error(message ?? "Python could not be started."));
      this.#started = this.#send("start", this.settings());
      const worker = this.#worker;
      this.#started.catch((error) => worker === this.#worker && this.stop(error));
    }
    return this.#started;
  }

  async do(job, given) {
    await this.start();
    return this.#send(job, given);
  }

  // The next job starts it again.
  stop(reason = new Error("It was stopped.")) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #send(job, given) {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      this.#worker.postMessage({ job, given }, [port2]);
      this.#waiting.add(reject);
      port1.onmessage = ({ data: { result, error } }) => {
        this.#waiting.delete(reject);
        port1.close();
        if (error) reject(Object.assign(new Error(), error));
        else resolve(result);
      };
    });
  }
}

// A helper holds hundreds of megabytes, so it goes when it has had nothing to do for a while.
class Helper extends Python {
  #timer;

  do(job, given) {
    clearTimeout(this.#timer);
    return super.do(job, given).finally(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.busy || this.stop(), IDLE);
    });
  }
}

// `onNews` hears what a worker says unasked.
export function workers(site, onNews) {
  const game = new Python(() => ({ ...site, token: crypto.randomUUID() }), onNews);
  const helper = (part) => new Helper(() => ({ ...site, part }), onNews);
  return { game, helpers: { ...Object.fromEntries(site.later.map((part) => [part, helper(part)])), spare: helper("numpy") } };
}
