// `palanca.run`: plays an input file, as the command of that name does.

/**
 * @param {string} line
 * @param {string[]} words What follows the tick.
 * @returns {Omit<GameEvent, "tick">|undefined}
 */
function readEvent(line, [first = "", ...rest]) {
    const word = first.toLowerCase();
    const [a, b] = rest.map(
        each => Number(each.replace(",", ".").replace(/^true$/i, "1").replace(/^false$/i, "0")));
    const key = data.keys.indexOf(word.slice(1));
    const typed =
        /^\s*\S+\s+\S+\s+(?:"((?:[^"]|"")*)"\s*(?:#.*)?|(\S.*?)(?:\s+#.*)?)\s*$/.exec(line);
    if (/^[+-]/.test(word) && key >= 0)
        return {kind: word[0] === "+" ? EventKind.press : EventKind.release, key};
    if (word === "mouse" && isFinite(a + b)) return {kind: EventKind.mouse, x: a, y: b};
    if (word === "wheel" && isFinite(a)) return {kind: EventKind.wheel, value: a};
    if (word === "type" && typed)
        return {
            kind: EventKind.type,
            text: (typed[2] || typed[1].replace(/""/g, "\"")).normalize()
        };
    if (word === "set" && isFinite(b) &&
        data.constants.some(each => each.name === rest[0] && (each.isLive || each.value === b)))
        return {kind: EventKind.set, text: rest[0], value: b};
    return undefined;
}

/** @param {string} file */
function readRecording(file) {
    const recording = {seed: 1, again: false, events: startingEvents(exportedValues())};
    file.split(/\r\n?|\n/).forEach((line, index) => {
        const [first, ...rest] = line.split("#")[0].trim().split(/\s+/);
        const event = /^\d+$/.test(first) && readEvent(line, rest);
        if (event)
            recording.events.push({...event, tick: Number(first)});
        else if (/^seed \d+$/i.test(`${first} ${rest}`))
            recording.seed = Number(rest[0]);
        else if (/^again$/i.test(first))
            recording.again = true;
        else if (first && !/^version 1$/i.test(`${first} ${rest}`))
            throw new Error(`${index + 1}: ${line}`);
    });
    recording.events.sort((one, other) => one.tick - other.tick);
    return recording;
}

/**
 * Its last frame stays on show until a restart.
 * @param {Stage} stage
 * @param {string} file
 * @param {number} ticks
 */
async function runRecording(stage, file, ticks) {
    const {seed, again, events} = readRecording(file);
    const start = {module: stage.module, seed, again, best: []};
    const worker = new GameWorker();
    stage.stop();
    const frame = await worker.ask({start, events, ticks, isHeard: false, language, calm: false});
    worker.end();
    stage.show(frame);
    return frame.report;
}
