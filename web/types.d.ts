// What the exporter, the page and the game's worker hand to each other.

type Language = "en" | "es";
type Bilingual = Record<Language, string>;

/** The script element `data`. Every file in it is deflated, and then in base64. */
interface PageData {
    id: string;
    title: Bilingual;
    author: string;
    wasm: string;
    font: string;
    pictures: PackedFile[];
    sounds: PackedFile[];
    /** The names of an input file's keys. A key's number is its place here. */
    keys: string[];
    touch: string[];
    readsTyping: boolean;
    hasSecondPlayer: boolean;
    constants: Constant[];
    lesson?: LessonData;
}

interface PackedFile {
    /** Each way in which the game may ask for it. */
    names: string[];
    bytes: string;
}

interface Constant {
    name: string;
    value: number;
    isSwitch: boolean;
    isWhole: boolean;
    min: number;
    max: number;
    decimals: number;
    unit: string;
    line: number;
    isLive: boolean;
    readAtStart: boolean;
}

interface LessonData {
    languages: Record<Language, LessonText>;
    /** For each `src` in the pages, the text of an SVG, or else a picture's data address. */
    diagrams: Record<string, string>;
    /** The first and last lines that each `code:` and `line:` link means. */
    places: Record<string, [number, number]>;
}

interface LessonText {
    pages: {title: string, place: string, html: string, hidden: string}[];
    sliders: {name: string, help: string, top: boolean}[];
    /** Each line's pieces, with their kinds. A constant's number has `=NAME` for a kind. */
    code: [string, string][][];
}

interface GameEvent {
    /** As Event::Kind: press, release, mouse, set, type, wheel. */
    kind: number;
    tick: number;
    key?: number;
    x?: number;
    y?: number;
    value?: number;
    text?: string;
}

interface GameRequest {
    /** Begins a run, with the events of tick 0. */
    start?: {module: WebAssembly.Module, seed: number, again: boolean, best: number[]};
    /** Their ticks count from the last frame. */
    events: GameEvent[];
    ticks: number;
    isHeard: boolean;
    /** A slider is not where it was shared, so the run's score is not one to keep. */
    isTuned?: boolean;
    language: Language;
    calm: boolean;
}

/** `samples` are 32-bit floats at 48 kHz, for a sound that has no file. */
interface Cue {
    file: string;
    volume: number;
    delay: number;
    samples: ArrayBuffer;
}

interface Frame {
    report: {tick: number, scene: string};
    screen: [number, number];
    /**
     * 30 floats a shape, with the meanings of DrawList.h: kind, anchor, size, first, count; its box
     * (4); its transform (6); its fill's kind, center (2), radius, from (4) and to (4); its sheet's
     * frame, columns and rows.
     */
    shapes: ArrayBuffer;
    /** Pairs of floats. */
    points: ArrayBuffer;
    /** UTF-8. */
    text: ArrayBuffer;
    /** Red, green, blue and alpha, a byte each. */
    pixels: ArrayBuffer;
    sounds: Cue[];
    music: Cue;
    /** The scores to keep for the next visit. */
    best: number[];
}

/** core/runtime/web/Exports.cpp. */
interface GameExports {
    memory: WebAssembly.Memory;
    roomForText(bytes: number): number;
    addEvent(kind: number, key: number, x: number, y: number, value: number): void;
    addBestScore(score: number): void;
    beginRun(seed: number, again: boolean): void;
    playTick(heard: boolean, tuned: boolean): void;
    showFrame(language: number, calm: boolean): number;
}

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: "deflate");
}
