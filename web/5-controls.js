// The keyboard, the mouse, fingers and gamepads, as the events of the next tick.

/** @type {Record<string, string>} */
const keysByCode = {
    ArrowLeft: "left",
    ArrowRight: "right",
    ArrowUp: "up",
    ArrowDown: "down",
    Space: "space",
    Enter: "enter",
    NumpadEnter: "enter",
    Backspace: "backspace",
};
/** @type {Record<string, string>} */
const touchSymbols = {
    left: "←",
    right: "→",
    up: "↑",
    down: "↓",
    space: "●",
    enter: "⏎"
};
const typingFiller = " ";  // a phone's Backspace shows only as a letter that has gone

/** @param {string} action @param {boolean} isSecond */
function padKey(action, isSecond) {
    if (action === "enter") return "pad-start";
    if (action === "space") return isSecond ? "pad2-action" : action;
    return (isSecond ? "pad2-" : "pad1-") + action;
}

/** A second player gets a cross of their own, and each cross then has its action in the middle. */
function makeTouchButtons() {
    /** @param {string[]} actions @param {boolean} isSecond */
    const buttonsFor = (actions, isSecond) =>
        actions.filter(action => data.touch.includes(action)).map(action => {
            const button = make("span", {className: action}, touchSymbols[action]);
            button.setAttribute("aria-hidden", "true");
            button.dataset.key = padKey(action, isSecond);
            return button;
        });
    const arrows = ["left", "right", "up", "down"];
    /** @param {string[]} actions @param {boolean} isSecond */
    const cross = (actions, isSecond) =>
        make("div", {className: "cross"}, ...buttonsFor(actions, isSecond));
    const others = element("others");
    const [own, shared] =
        data.hasSecondPlayer ? [[...arrows, "space"], ["enter"]] : [arrows, ["enter", "space"]];
    others.before(cross(own, false));
    others.append(...buttonsFor(shared, false));
    if (data.hasSecondPlayer) others.after(cross(own, true));
    const all = element("buttons");
    all.classList.toggle("two", data.hasSecondPlayer);
    all.style.setProperty(
        "--count", String(all.querySelectorAll("span").length + Number(data.readsTyping)));
}

class Controls {
    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.canvas = canvas;
        this.screen = [640, 360];
        /** @type {GameEvent[]} */
        this.events = [];
        /**
         * What each key, finger or pad is holding.
         * @type {Map<string, string[]>}
         */
        this.holders = new Map();
        this.typing = /** @type {HTMLInputElement} */ (element("typing"));
        this.listenToKeys();
        this.listenToPointers();
        this.listenToButtons();
        this.keepFocus();
        if (data.readsTyping) this.listenToTyping();
    }

    /** On a phone, the field for typing would bring up a keyboard over the game. */
    focus() {
        const types = data.readsTyping && !document.body.classList.contains("touch");
        if (document.activeElement !== this.typing)
            (types ? this.typing : this.canvas).focus({preventScroll: true});
    }

    /** @param {Omit<GameEvent, "tick">} event */
    add(event) { this.events.push({...event, tick: 1}); }

    /** @param {string} holder @param {string[]} keys */
    hold(holder, keys) {
        const held = () => new Set([...this.holders.values()].flat());
        const before = held();
        keys.length > 0 ? this.holders.set(holder, keys) : this.holders.delete(holder);
        const now = held();
        for (const key of new Set([...before, ...now])) {
            if (before.has(key) === now.has(key)) continue;
            this.add({
                kind: now.has(key) ? EventKind.press : EventKind.release,
                key: data.keys.indexOf(key)
            });
            const button = document.querySelector(`#buttons [data-key="${key}"]`);
            if (button) button.classList.toggle("held", now.has(key));
        }
    }

    releaseAll() {
        for (const holder of [...this.holders.keys()]) this.hold(holder, []);
    }

    take() {
        const pads = navigator.getGamepads ? navigator.getGamepads() : [];
        for (let place = 0; place < 4; place++)
            this.hold("pad" + place, this.keysOfPad(pads[place], place === 1));
        return this.events.splice(0);
    }

    /** @param {Gamepad|null|undefined} pad @param {boolean} isSecond */
    keysOfPad(pad, isSecond) {
        if (!pad) return [];
        /** @param {...number} places */
        const down = (...places) =>
            places.some(place => pad.buttons[place] && pad.buttons[place].pressed);
        const [x, y] = pad.axes;
        const actions = {
            left: down(14) || x < -0.5,
            right: down(15) || x > 0.5,
            up: down(12) || y < -0.5,
            down: down(13) || y > 0.5,
            space: down(0, 1, 2, 3),
            enter: down(9),
        };
        return Object.entries(actions)
            .filter(([, isDown]) => isDown)
            .map(([action]) => padKey(action, isSecond));
    }

    /**
     * Letters and digits go by their place, so W A S D is the same four keys on any layout. The
     * keys of a phone's keyboard have no place.
     */
    listenToKeys() {
        const stage = element("stage");
        stage.addEventListener("keydown", event => {
            const place = /^(?:Key|Digit|Numpad)(.)$/.exec(event.code);
            const key = place ? place[1].toLowerCase() : keysByCode[event.code || event.key];
            const isForGame = event.target === this.canvas || event.target === this.typing;
            if (!key || !isForGame || event.ctrlKey || event.altKey || event.metaKey) return;
            if (event.target !== this.typing || (!place && key !== "space")) event.preventDefault();
            this.hold(event.code, [key]);
        });
        stage.addEventListener("keyup", event => this.hold(event.code, []));
        stage.addEventListener("focusout", () => this.releaseAll());
    }

    listenToTyping() {
        const field = Object.assign(this.typing, {hidden: false, value: typingFiller});
        const take = () => {
            if (field.value === "") this.hold("typing", ["backspace"]);
            this.hold("typing", []);
            const typed = field.value.slice(typingFiller.length).normalize();
            if (typed) this.add({kind: EventKind.type, text: typed});
            field.value = typingFiller;
        };
        field.addEventListener(
            "input", event => /** @type {InputEvent} */ (event).isComposing || take());
        field.addEventListener("compositionend", take);
        this.canvas.addEventListener("focus", () => this.focus());
        this.canvas.tabIndex = -1;
        Object.assign(element("keyboard"), {hidden: false, onclick: () => field.focus()});
    }

    /** @param {PointerEvent} event */
    aim(event) {
        const box = this.canvas.getBoundingClientRect();
        this.add({
            kind: EventKind.mouse,
            x: Math.round((event.clientX - box.left) * this.screen[0] / box.width),
            y: Math.round((event.clientY - box.top) * this.screen[1] / box.height),
        });
    }

    listenToPointers() {
        const canvas = this.canvas;
        /** @param {PointerEvent} event */
        const point = event => {
            if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
            if (event.type !== "pointercancel") this.aim(event);
            this.hold(
                "pointer" + event.pointerId,
                ["click", "right-click"].filter((_, i) => event.buttons >> i & 1));
        };
        canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel =
            point;
        element("stage").oncontextmenu = event => event.preventDefault();
        let turned = 0;
        canvas.addEventListener("wheel", event => {
            if (!element("stage").matches(":focus-within")) return;
            event.preventDefault();
            turned -= event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3);
            if (Math.abs(turned) >= 1) this.add({kind: EventKind.wheel, value: Math.trunc(turned)});
            turned %= 1;
        }, {passive: false});
    }

    /** A click beside the picture must not take the keyboard from the game. */
    keepFocus() {
        (data.lesson ? element("stage") : document.body).onmousedown = event => {
            if (/** @type {Element} */ (event.target).closest("button")) return;
            event.preventDefault();
            element("notice").hidden ? this.focus() : element("again").focus();
        };
    }

    listenToButtons() {
        makeTouchButtons();
        /**
         * A finger can slide from one button to the next.
         * @param {PointerEvent} event
         */
        const touch = event => {
            const under =
                event.buttons ? document.elementFromPoint(event.clientX, event.clientY) : null;
            const key = under && under.getAttribute("data-key");
            this.hold("finger" + event.pointerId, key ? [key] : []);
        };
        const buttons = element("buttons");
        buttons.onpointerdown = buttons.onpointermove = buttons.onpointerup =
            buttons.onpointercancel = touch;
        document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
        addEventListener("touchstart", () => document.body.classList.add("touch"), {passive: true});
    }
}
