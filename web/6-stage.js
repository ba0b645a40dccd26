// Plays the game at 60 ticks a second, whatever the screen's own rate.

const tickMs = 1000 / 60;
const mostTicksAtOnce = 8;  // a slower device plays more slowly, rather than not at all
const mostCanvasWidth = 3840;

/** @param {Map<string, number>} values @returns {GameEvent[]} */
function startingEvents(values) {
    return [...values].map(([text, value]) => ({kind: EventKind.set, tick: 0, text, value}));
}

function exportedValues() { return new Map(data.constants.map(each => [each.name, each.value])); }

class Stage {
    /** @param {WebAssembly.Module} module @param {Painter} painter @param {Speaker} speaker */
    constructor(module, painter, speaker) {
        this.module = module;
        this.painter = painter;
        this.speaker = speaker;
        this.canvas = painter.pen.canvas;
        this.controls = new Controls(this.canvas);
        this.values = exportedValues();
        /** @type {GameWorker|undefined} */
        this.worker = undefined;
        /** @type {Frame|undefined} */
        this.frame = undefined;
        this.isBusy = false;
        this.due = 0;
        new ResizeObserver(() => this.frame && this.show(this.frame)).observe(element("screen"));
        document.addEventListener("visibilitychange", () => {
            speaker.hold(document.hidden);
            this.due = performance.now();
        });
        requestAnimationFrame(now => this.animate(now));
    }

    restart() {
        this.stop();
        this.worker = new GameWorker();
        this.controls.releaseAll();
        this.controls.take();
        element("notice").hidden = true;
        const seed = crypto.getRandomValues(new Uint32Array(1))[0];
        const best = stored.get("best/" + data.id).split(",").map(Number);
        this.play(startingEvents(this.values), 0, {module: this.module, seed, again: false, best});
    }

    stop() {
        if (this.worker) this.worker.end();
        this.worker = undefined;
        this.speaker.stop();
    }

    /** @param {string} name @param {number} value */
    set(name, value) {
        this.values.set(name, value);
        this.controls.add({kind: EventKind.set, text: name, value});
    }

    /**
     * A hidden page gets no animation frames, and so waits.
     * @param {number} now
     */
    animate(now) {
        requestAnimationFrame(next => this.animate(next));
        this.due = Math.max(this.due, now - mostTicksAtOnce * tickMs);
        const ticks = Math.floor((now - this.due) / tickMs + 0.25);  // a 60 Hz screen jitters
        if (ticks < 1 || this.isBusy || !this.worker || document.hidden) return;
        this.due += ticks * tickMs;
        this.play(this.controls.take(), ticks);
    }

    /** @param {GameEvent[]} events @param {number} ticks @param {GameRequest["start"]} [start] */
    async play(events, ticks, start) {
        const worker = /** @type {GameWorker} */ (this.worker);
        const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
        const isTuned = data.constants.some(each => this.values.get(each.name) !== each.value);
        this.isBusy = true;
        const frame =
            await worker.ask({start, events, ticks, isHeard: true, isTuned, language, calm})
                .catch(() => null);
        if (worker !== this.worker) return;
        this.isBusy = false;
        if (!frame) return this.apologise();
        if (start) this.due = performance.now();
        const isRecord = this.frame && String(frame.best) !== String(this.frame.best);
        if (isRecord && !start) stored.set("best/" + data.id, String(frame.best));
        this.show(frame);
        this.speaker.play(frame);
    }

    apologise() {
        this.stop();
        element("notice").hidden = false;
        element("again").focus();
    }

    /**
     * As large as fits, with one of its pixels for each of the screen's.
     * @param {Frame} frame
     */
    show(frame) {
        const [across, down] = this.controls.screen = (this.frame = frame).screen;
        const room = element("screen");
        element("stage").style.setProperty("--shape", String(across / down));
        const scale = Math.min(room.clientWidth / across, room.clientHeight / down);
        const width =
            Math.max(1, Math.min(Math.round(across * scale * devicePixelRatio), mostCanvasWidth));
        const height = Math.max(1, Math.round(width * down / across));
        if (width !== this.canvas.width || height !== this.canvas.height)
            Object.assign(this.canvas, {width, height});
        Object.assign(
            this.canvas.style, {width: `${across * scale}px`, height: `${down * scale}px`});
        this.painter.paint(frame);
    }
}
