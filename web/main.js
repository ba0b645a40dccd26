// Starts the page.

/** @param {Stage} stage */
function offerButtons(stage) {
    /** @param {string} id @param {() => void} act */
    const on = (id, act) => element(id).addEventListener("click", event => {
        act();
        if (event.detail > 0 || id === "again")
            stage.controls.focus();  // Tab's user keeps their place
    });
    for (const id of ["restart", "again"]) on(id, () => stage.restart());
    for (const id of ["es", "en"]) on(id, () => {});
    on("sound", () => {
        stage.speaker.isOn = !stage.speaker.isOn;
        stage.speaker.stop();
        element("sound").setAttribute("aria-pressed", String(stage.speaker.isOn));
    });
    on("full", () => element("stage").requestFullscreen());
    element("full").hidden = !document.fullscreenEnabled;
}

async function startPage() {
    document.body.classList.toggle("studio", Boolean(data.lesson));
    const font = new FontFace(
        "Game", await unpack(data.font), {weight: "bold", featureSettings: "\"tnum\""});
    /** @type {FontFaceSet & Set<FontFace>} */ (document.fonts).add(await font.load());
    const module = await WebAssembly.compile(await unpack(data.wasm));
    const pictures = await openFiles(data.pictures, bytes => createImageBitmap(new Blob([bytes])));
    const painter = new Painter(/** @type {HTMLCanvasElement} */ (element("game")), pictures);
    const stage =
        new Stage(module, painter, new Speaker(await openFiles(data.sounds, bytes => bytes)));
    if (data.lesson) new Reader(data.lesson, new Tuning(stage, data.lesson));
    offerButtons(stage);
    stage.restart();
    stage.controls.focus();
    return stage;
}

offerLanguages();
const started = startPage();
started.catch(() => {
    const isRecent = "DecompressionStream" in window && "WebAssembly" in window;
    element("notice").replaceChildren(text(isRecent ? "fault" : "oldBrowser"));
    element("notice").hidden = false;
});

Object.assign(window, {
    palanca: {
        /** @param {string} file @param {number} ticks */
        run: async (file, ticks) => runRecording(await started, file, ticks),
        /** The report of the frame on show, or null. */
        report: async () => {
            const frame = (await started).frame;
            return frame ? frame.report : null;
        },
    },
});
