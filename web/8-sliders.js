// The sliders, and the numbers in the code and in the lesson that they rewrite.

/** @param {Constant} constant @param {number} value */
function spellValue(constant, value) {
    return constant.isSwitch ? String(value !== 0) : String(value);
}

/**
 * NaN for what the constant's type cannot hold.
 * @param {Constant} constant
 * @param {string} written
 */
function readValue(constant, written) {
    if (constant.isSwitch)
        return /^(true|1)$/.test(written) ? 1 : /^(false|0)$/.test(written) ? 0 : NaN;
    const value = Number(written.trim().replace(/f$/, "") || NaN);
    return constant.isWhole && !Number.isInteger(value) ? NaN : value;
}

class Tuning {
    /**
     * The address's values are those of a link that was shared.
     * @param {Stage} stage
     * @param {LessonData} lesson
     */
    constructor(stage, lesson) {
        this.stage = stage;
        this.lesson = lesson;
        this.constants =
            new Map(data.constants.filter(each => each.isLive).map(each => [each.name, each]));
        /** @type {(constant?: Constant) => void} */
        this.onChange = () => {};
        this.addressTimer = 0;
        this.readAddress();
        addEventListener("hashchange", () => {
            this.readAddress();
            stage.restart();
        });
        element("reset").onclick = () => this.apply(exportedValues());
        followLanguage(() => this.makeRows());
    }

    /** @param {string} name */
    valueOf(name) { return Number(this.stage.values.get(name)); }

    /**
     * From `A=1&B=true`. What is no value of a slider is left out.
     * @param {string} query
     */
    parse(query) {
        const values = new Map();
        for (const [name, written] of new URLSearchParams(query)) {
            const constant = this.constants.get(name);
            const value = constant ? readValue(constant, written) : NaN;
            if (Math.abs(value) < 2 ** 31) values.set(name, value);
        }
        return values;
    }

    readAddress() {
        this.setAll(new Map([...exportedValues(), ...this.parse(location.hash.slice(1))]));
    }

    writeAddress() {
        const tuned =
            [...this.constants.values()].filter(each => this.valueOf(each.name) !== each.value);
        const query =
            tuned.map(each => `${each.name}=${spellValue(each, this.valueOf(each.name))}`);
        history.replaceState(
            null, "", location.href.split("#")[0] + (query.length ? "#" + query.join("&") : ""));
    }

    /**
     * @param {Map<string, number>} values
     * @param {Constant} [moved] The one under the reader's hand.
     */
    setAll(values, moved) {
        for (const [name, value] of values)
            if (value !== this.valueOf(name)) this.stage.set(name, value);
        this.show();
        this.onChange(moved);
        clearTimeout(this.addressTimer);  // a browser allows few changes of address in a second
        this.addressTimer = setTimeout(() => this.writeAddress(), 200);
    }

    /**
     * As setAll, with a restart for a value that only the start of a run reads.
     * @param {Map<string, number>} values
     */
    apply(values) {
        const restarts = data.constants.some(
            ({name, readAtStart}) =>
                readAtStart && values.has(name) && values.get(name) !== this.valueOf(name));
        this.setAll(values);
        if (restarts) this.stage.restart();
    }

    show() {
        for (const place of document.querySelectorAll("[data-constant]")) {
            const constant = /** @type {Constant} */ (
                this.constants.get(String(place.getAttribute("data-constant"))));
            const value = this.valueOf(constant.name);
            const isTuned = value !== constant.value;
            place.classList.toggle("tuned", isTuned);
            if (place instanceof HTMLInputElement)
                Object.assign(place, {value, checked: value !== 0});
            else
                place.textContent =
                    (!isTuned && place.getAttribute("data-written")) || spellValue(constant, value);
        }
    }

    /**
     * An element that shows a constant's value.
     * @param {string} name
     * @param {string} [written]
     */
    numberOf(name, written = "") {
        const number = make("span", {className: "number"}, written);
        if (this.constants.has(name)) Object.assign(number.dataset, {constant: name, written});
        return number;
    }

    /** The lesson's own come first, in its order. */
    makeRows() {
        const explained = this.lesson.languages[language].sliders;
        const names = [...explained.filter(each => each.top), ...explained].map(each => each.name);
        const rows = [];
        for (const name of new Set([...names, ...this.constants.keys()])) {
            const constant = this.constants.get(name);
            const help = explained.find(each => each.name === name);
            if (constant) rows.push(this.makeRow(constant, help ? help.help : ""));
        }
        element("rows").replaceChildren(...rows);
        this.show();
    }

    /** @param {Constant} constant @param {string} help */
    makeRow(constant, help) {
        const {name, min, max, decimals, isSwitch} = constant;
        const input = make("input", {id: "slider-" + name, type: isSwitch ? "checkbox" : "range"});
        Object.assign(input, {min, max, step: "1e-" + decimals}).dataset.constant = name;
        input.oninput = () => this.setAll(
            new Map([[name, isSwitch ? Number(input.checked) : input.valueAsNumber]]), constant);
        input.onpointerup = event =>
            event.pointerType === "mouse" && setTimeout(() => this.stage.controls.focus());
        if (constant.readAtStart) input.onchange = () => this.stage.restart();
        const putBack = /** @type {HTMLButtonElement} */ (element("restart").cloneNode(true));
        Object.assign(putBack, {id: "", title: text("putBack")}).removeAttribute("data-label");
        putBack.setAttribute("aria-label", `${text("putBack")}: ${name}`);
        putBack.onclick = event => {
            this.apply(new Map([[name, constant.value]]));
            event.detail > 0 ? this.stage.controls.focus() : input.focus();
        };
        return make(
            "div", {}, make("label", {htmlFor: input.id}, make("code", {}, name)), input,
            make("output", {}, this.numberOf(name), " " + constant.unit), putBack,
            make("small", {}, help + (constant.readAtStart ? " " + text("atStart") : "")));
    }
}
