// The game runs in a worker, so that an endless loop can be ended and never freezes the page.

/** All of the worker's code. It travels as text, and so can use nothing outside itself. */
function serveGame() {
    /** @type {GameExports} */
    let game;

    /**
     * A game has no files, no network and no clock of its own.
     * @param {WebAssembly.Module} module
     */
    function instantiate(module) {
        const badFile = 8;
        const system = new Proxy({}, {get: () => () => badFile});
        const exports = new WebAssembly.Instance(module, {wasi_snapshot_preview1: system}).exports;
        return /** @type {GameExports} */ (/** @type {unknown} */ (exports));
    }

    /** @param {GameEvent} event */
    function add({kind, key = 0, x = 0, y = 0, value = 0, text = ""}) {
        const bytes = new TextEncoder().encode(text);
        const room = game.roomForText(bytes.length);
        new Uint8Array(game.memory.buffer).set(bytes, room);
        game.addEvent(kind, key, x, y, value);
    }

    /** @param {number} address @returns {Frame} */
    function readFrame(address) {
        const memory = new Uint8Array(game.memory.buffer);
        /** @param {[number, number]} bulk */
        const copy = ([start, bytes]) => memory.slice(start, start + bytes).buffer;
        const json = memory.subarray(address, memory.indexOf(0, address));
        const frame = JSON.parse(new TextDecoder().decode(json));
        for (const name of ["shapes", "points", "text", "pixels"]) frame[name] = copy(frame[name]);
        for (const cue of [...frame.sounds, frame.music]) cue.samples = copy(cue.samples);
        return frame;
    }

    /** @param {MessageEvent<GameRequest>} message */
    self.onmessage = ({data: {start, events, ticks, isHeard, isTuned = false, language, calm}}) => {
        let next = 0;
        /** @param {number} tick */
        const addUpTo = tick => {
            while (next < events.length && events[next].tick <= tick) add(events[next++]);
        };
        if (start) {
            game = instantiate(start.module);
            for (const score of start.best) game.addBestScore(score);
            addUpTo(0);
            game.beginRun(start.seed, start.again);
        }
        for (let tick = 1; tick <= ticks; tick++) {
            addUpTo(tick);
            game.playTick(isHeard, isTuned);
            if (tick % 60 === 0) self.postMessage(null);  // it is still alive
        }
        self.postMessage(readFrame(game.showFrame(language === "es" ? 1 : 0, calm)));
    };
}

const workerAddress =
    URL.createObjectURL(new Blob([`(${serveGame})()`], {type: "text/javascript"}));

/** One request at a time. A fault or a hang rejects it, and ends the worker. */
class GameWorker {
    constructor() {
        this.worker = new Worker(workerAddress);
        this.watchdog = 0;
    }

    /** @param {GameRequest} request @returns {Promise<Frame>} */
    ask(request) {
        return new Promise((resolve, reject) => {
            /** @param {string} why */
            const fail = why => {
                this.end();
                reject(new Error(why));
            };
            // It counts wakings and not time, since a phone may freeze the whole page for hours.
            const patience = request.start ? 20 : 6;
            let waited = 0;
            this.watchdog = setInterval(() => ++waited > patience && fail("endless loop"), 500);
            this.worker.onerror = event => {
                event.preventDefault();
                fail(event.message);
            };
            this.worker.onmessage = ({data: frame}) => {
                waited = 0;
                if (!frame) return;
                clearInterval(this.watchdog);
                resolve(frame);
            };
            this.worker.postMessage(request);
        });
    }

    end() {
        clearInterval(this.watchdog);
        this.worker.terminate();
    }
}
