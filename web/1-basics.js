// The page's data and language. The exporter joins these files in order, into one scope.

/** @type {PageData} */
const data = JSON.parse(String(element("data").textContent));

const EventKind = {
    press: 0,
    release: 1,
    mouse: 2,
    set: 3,
    type: 4,
    wheel: 5
};

/** @param {string} id */
function element(id) { return /** @type {HTMLElement} */ (document.getElementById(id)); }

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node|string)} children
 */
function make(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

/** @param {string} packed */
function unpack(packed) {
    const bytes = new Blob([Uint8Array.from(atob(packed), letter => letter.charCodeAt(0))]);
    return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate")))
        .arrayBuffer();
}

/**
 * @template Value
 * @param {Record<string, string>} files
 * @param {(bytes: ArrayBuffer) => Promise<Value>|Value} open
 * @returns {Promise<(name: string) => Value|undefined>} A game plays on without a file.
 */
async function openFiles(files, open) {
    const opened = new Map();
    for (const [name, packed] of Object.entries(files))
        opened.set(name, await unpack(packed).then(open).catch(() => undefined));
    return name => opened.get(name.normalize().toLowerCase());
}

/** A browser may refuse to store anything, as in a frame of another site. */
const stored = {
    /** @param {string} key */
    get(key) {
        try {
            return localStorage.getItem("palanca-1/" + key) || "";
        } catch (refusal) {
            return "";
        }
    },
    /** @param {string} key @param {string} value */
    set(key, value) {
        try {
            localStorage.setItem("palanca-1/" + key, value);
        } catch (refusal) {
            return;
        }
    },
};

/** @type {Record<string, [string, string]>} */
const texts = {
    game: ["The game", "El juego"],
    by: ["by", "de"],
    restart: ["Restart", "Reiniciar"],
    sound: ["Sound", "Sonido"],
    keyboard: ["Keyboard", "Teclado"],
    fullScreen: ["Full screen", "Pantalla completa"],
    fault:
        ["Sorry, the game has run into a problem.", "Lo sentimos, el juego ha tenido un problema."],
    oldBrowser:
        ["This game needs a newer browser.", "Este juego necesita un navegador más reciente."],
    lesson: ["Lesson", "Lección"],
    sliders: ["Sliders", "Deslizadores"],
    code: ["Code", "Código"],
    previous: ["Previous page", "Página anterior"],
    next: ["Next page", "Página siguiente"],
    page: ["Page", "Página"],
    reveal: ["Think of your answer, and then look here", "Piensa tu respuesta y luego mira aquí"],
    reset: ["Reset all", "Restablecer todo"],
    atStart: ["Counts from the next restart.", "Cuenta desde el próximo reinicio."],
    desktop: [
        "To edit the code, you need Palanca on a computer.",
        "Para editar el código necesitas Palanca en una computadora."
    ],
};

/** @type {Language} */
let language = (stored.get("language") || navigator.language).startsWith("es") ? "es" : "en";
/** @type {(() => void)[]} */
const translated = [];

/** @param {string} name */
function text(name) { return texts[name][language === "es" ? 1 : 0]; }

/** @param {() => void} retranslate Called now, and whenever the language changes. */
function followLanguage(retranslate) {
    translated.push(retranslate);
    retranslate();
}

function offerLanguages() {
    for (const code of /** @type {Language[]} */ (["es", "en"])) {
        element(code).onclick = () => {
            stored.set("language", language = code);
            for (const retranslate of translated) retranslate();
        };
        followLanguage(() => element(code).setAttribute("aria-pressed", String(language === code)));
    }
    followLanguage(() => {
        document.documentElement.lang = language;
        document.title = element("title").textContent = data.title[language];
        element("author").textContent = data.author && `${text("by")} ${data.author}`;
        for (const each of document.querySelectorAll("[data-text]"))
            each.textContent = text(String(each.getAttribute("data-text")));
        for (const each of document.querySelectorAll("[data-label]"))
            for (const attribute of ["aria-label", "title"])
                each.setAttribute(attribute, text(String(each.getAttribute("data-label"))));
    });
}
