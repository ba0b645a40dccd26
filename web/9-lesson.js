// The lesson beside the code. Each follows the other.

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * On a narrow screen only one of the three panes shows.
 * @param {string} pane
 */
function showPane(pane) {
    document.body.dataset.pane = pane;
    for (const tab of element("tabs").children)
        tab.setAttribute("aria-pressed", String(tab.getAttribute("data-text") === pane));
}

/** @param {Element} link Markdown lets a `%` through that starts no escape. */
function targetOf(link) {
    const target = String(link.getAttribute("href"));
    try {
        return decodeURIComponent(target);
    } catch (malformed) {
        return target;
    }
}

class Reader {
    /** @param {LessonData} lesson @param {Tuning} tuning */
    constructor(lesson, tuning) {
        this.lesson = lesson;
        this.tuning = tuning;
        this.page = 0;
        this.marked = [0, 0];
        /**
         * What each Try button has replaced.
         * @type {Map<string, Map<string, number>>}
         */
        this.replaced = new Map();
        this.contents = /** @type {HTMLSelectElement} */ (element("contents"));
        this.contents.onchange = () => this.turnTo(this.contents.selectedIndex);
        element("previous").onclick = () => this.turnTo(this.page - 1);
        element("next").onclick = () => this.turnTo(this.page + 1);
        for (const tab of element("tabs").querySelectorAll("button"))
            tab.onclick = () => {
                showPane(String(tab.dataset.text));
                this.scrollTo(this.marked[0]);
            };
        tuning.onChange = moved => {
            this.showTries();
            if (moved) this.mark([moved.line, moved.line]);
        };
        darkScheme.addEventListener("change", () => this.turnTo(this.page));
        followLanguage(() => this.retranslate());
        showPane(this.pages.length > 0 ? "lesson" : "sliders");
        document.body.classList.toggle("no-pages", this.pages.length === 0);
    }

    get pages() { return this.lesson.languages[language].pages; }

    retranslate() {
        this.contents.replaceChildren(
            ...this.pages.map((page, i) => new Option(`${i + 1}. ${page.title}`)));
        element("lines").replaceChildren(
            ...this.lesson.languages[language].code.map((pieces, i) => {
                const spans = pieces.map(
                    ([kind, written]) => kind[0] === "=" ?
                        this.tuning.numberOf(kind.slice(1), written) :
                        make("span", {className: kind}, written));
                return make("li", {onclick: () => this.followLine(i + 1)}, ...spans);
            }));
        this.turnTo(this.page);
        this.tuning.show();
    }

    /** @param {number} index @param {boolean} [scrollsCode] */
    turnTo(index, scrollsCode = true) {
        const page = this.pages[index];
        if (!page) return;
        this.page = this.contents.selectedIndex = index;
        element("previous").setAttribute("aria-disabled", String(index === 0));
        element("next").setAttribute("aria-disabled", String(index === this.pages.length - 1));
        const prose = element("prose");
        prose.replaceChildren(this.proseOf(page.html));
        if (page.hidden)
            prose.append(make(
                "details", {}, make("summary", {}, text("reveal")), this.proseOf(page.hidden)));
        if (page.place.startsWith("line:") || prose.querySelector(".elsewhere"))
            prose.prepend(make("aside", {}, text("desktopSteps")));
        prose.scrollTop = 0;
        this.tuning.show();
        this.showTries();
        this.mark(this.lesson.places[page.place] || [0, 0], scrollsCode);
    }

    /** @param {number} line */
    followLine(line) {
        const index = this.pages.findIndex(({place}) => {
            const [first, last] = this.lesson.places[place] || [0, 0];
            return place.startsWith("code:") && first <= line && line <= last;
        });
        if (index !== this.page) this.turnTo(index, false);
    }

    /** @param {number[]} lines @param {boolean} [scrolls] */
    mark([first, last], scrolls = true) {
        this.marked = [first, last];
        [...element("lines").children].forEach(
            (line, i) => line.classList.toggle("marked", first <= i + 1 && i + 1 <= last));
        if (scrolls) this.scrollTo(first);
    }

    /** @param {number} line */
    scrollTo(line) {
        const item = element("lines").children[line - 1];
        if (item instanceof HTMLElement) element("lines").scrollTop = item.offsetTop - 40;
    }

    /**
     * The exporter has let no HTML of the lesson's own through, and no link stays one.
     * @param {string} html
     */
    proseOf(html) {
        const prose = make("template", {innerHTML: html}).content;
        for (const image of prose.querySelectorAll("img"))
            image.src = this.addressOf(String(image.getAttribute("src")));
        for (const code of prose.querySelectorAll(":not(pre):not(a) > code")) {
            const name = String(code.textContent);
            if (this.tuning.constants.has(name))
                code.replaceWith(this.link(
                    [make("code", {}, name + " ", this.tuning.numberOf(name))],
                    () => this.showSlider(name)));
        }
        for (const link of prose.querySelectorAll("a"))
            link.replaceWith(this.controlFor(targetOf(link), [...link.childNodes]));
        return prose;
    }

    /** @param {string} name */
    addressOf(name) {
        const diagram = this.lesson.diagrams[name] || "data:,";
        if (diagram.startsWith("data:")) return diagram;
        return "data:image/svg+xml," +
            encodeURIComponent(
                   diagram.replace(/currentColor/g, getComputedStyle(document.body).color));
    }

    /** @param {Node[]} words @param {() => void} onclick */
    link(words, onclick) { return make("button", {className: "link", onclick}, ...words); }

    /** @param {string} name */
    showSlider(name) {
        showPane("sliders");
        element("slider-" + name).focus();
    }

    /** @param {string} target @param {Node[]} words */
    controlFor(target, words) {
        const [, kind, rest] = /^(\w*):?(.*)/.exec(target) || [];
        const page = kind === "page" ? Number(rest) - 1 :
                                       this.pages.findIndex(each => each.place === target);
        const rebuilds = kind === "try" && this.triedBy(rest).size < rest.split(",").length;
        if (rebuilds || kind === "experiment" || kind === "recipe")
            return make("span", {className: "elsewhere"}, ...words);
        if (kind === "try") {
            const button = make(
                "button", {className: "try", onclick: () => this.toggleTry(rest)}, text("try"),
                ...words);
            button.dataset.values = rest;
            return button;
        }
        if (page >= 0 && kind !== "line") return this.link(words, () => this.turnTo(page));
        if (!this.lesson.places[target]) return make("span", {}, ...words);
        return this.link(words, () => {
            showPane("code");
            this.mark(this.lesson.places[target]);
        });
    }

    /** @param {string} values */
    triedBy(values) { return this.tuning.parse(values.replace(/\s/g, "").replace(/,/g, "&")); }

    /** @param {string} values */
    isTried(values) {
        return [...this.triedBy(values)].every(
            ([name, value]) => this.tuning.valueOf(name) === value);
    }

    /** @param {string} values */
    toggleTry(values) {
        const tried = this.triedBy(values);
        /** @param {Map<string, number>} all */
        const theirs = all => new Map([...all].filter(([name]) => tried.has(name)));
        if (this.isTried(values)) {
            this.tuning.apply(this.replaced.get(values) || theirs(exportedValues()));
        } else {
            this.replaced.set(values, theirs(this.tuning.stage.values));
            this.tuning.apply(tried);
        }
        this.tuning.stage.controls.focus();
    }

    showTries() {
        for (const button of element("prose").querySelectorAll(".try"))
            button.setAttribute(
                "aria-pressed", String(this.isTried(String(button.getAttribute("data-values")))));
    }
}
