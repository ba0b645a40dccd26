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

/** @param {string} name As a game wrote it, perhaps with `./` or `../` inside. */
function cleanPath(name) {
    const parts = [];
    for (const part of name.normalize().split("/")) {
        if (part === "..")
            parts.pop();
        else if (part && part !== ".")
            parts.push(part);
    }
    return parts.join("/");
}

/**
 * As on the desktop, capitals do not matter, and an exact match goes first.
 * @template Value
 * @param {PackedFile[]} files
 * @param {(bytes: ArrayBuffer) => Promise<Value>|Value} open
 * @returns {Promise<(name: string) => Value|undefined>} A game plays on without a file.
 */
async function openFiles(files, open) {
    const [exact, folded] = [new Map(), new Map()];
    for (const {names, bytes} of files) {
        const opened = await unpack(bytes).then(open).catch(() => undefined);
        for (const name of names.map(cleanPath)) {
            exact.set(name, opened);
            folded.set(name.toLowerCase(), opened);
        }
    }
    return name => exact.get(cleanPath(name)) || folded.get(cleanPath(name).toLowerCase());
}

/** @type {Record<string, [string, string]>} */
const texts = {
    game: ["The game", "El juego"],
    by: ["by", "de"],
    restart: ["Restart", "Reiniciar"],
    sound: ["Sound", "Sonido"],
    keyboard: ["Keyboard", "Teclado"],
    fullScreen: ["Full screen", "Pantalla completa"],
    fault: ["Sorry, the game has run into a problem.", "Lo sentimos, el juego tuvo un problema."],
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
    putBack: ["Put back", "Restablecer"],
    atStart: ["It restarts the game.", "Reinicia el juego."],
    desktop: [
        "Editing the code needs the Palanca desktop program.",
        "Para editar el código hace falta el programa de escritorio Palanca."
    ],
    desktopSteps: [
        "Editing, Check and the timeline need the desktop program.",
        "Editar, comprobar y retroceder requieren el programa de escritorio."
    ],
    try: ["Try: ", "Ensayo: "],
};

/** @type {Language} */
let language = firstLanguage();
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
