// Sounds and music. A browser allows none before the first key or touch.

const samplesPerSecond = 48000;
const tuneHeadStart = 0.12;  // seconds, so that a late frame leaves no gap

class Speaker {
    /** @param {(name: string) => ArrayBuffer|undefined} files */
    constructor(files) {
        this.files = files;
        /** @type {AudioContext|undefined} */
        this.context = undefined;
        /** @type {Map<ArrayBuffer, Promise<AudioBuffer>>} */
        this.clips = new Map();
        /** @type {Set<AudioBufferSourceNode>} */
        this.voices = new Set();
        this.song = Object.assign(new Audio(), {loop: true});
        this.songName = "";
        this.tuneEnd = 0;
        this.isOn = true;
        for (const gesture of ["keydown", "pointerup"])
            addEventListener(gesture, () => this.wake(), true);
    }

    wake() {
        this.context = this.context || new AudioContext({sampleRate: samplesPerSecond});
        this.context.resume();
        if (this.songName && this.song.paused) this.song.play().catch(() => {});
    }

    /** @param {Frame} frame */
    play({sounds, music}) {
        const context = this.context;
        if (!context || !this.isOn) return;
        for (const cue of sounds) {
            const bytes = this.files(cue.file);
            if (!bytes) {
                this.playSamples(context, cue, context.currentTime + cue.delay);
                continue;
            }
            const clip = this.clips.get(bytes) || context.decodeAudioData(bytes.slice(0));
            this.clips.set(bytes, clip);
            clip.then(buffer => this.start(context, buffer, cue.volume, 0), () => {});
        }
        if (this.tuneEnd < context.currentTime)
            this.tuneEnd = Math.ceil((context.currentTime + tuneHeadStart) * samplesPerSecond) /
                samplesPerSecond;
        this.tuneEnd += this.playSamples(context, music, this.tuneEnd);
        this.chooseSong(music.file);
        this.song.volume = music.volume;
    }

    /**
     * It gives their length.
     * @param {AudioContext} context
     * @param {Cue} cue
     * @param {number} time
     */
    playSamples(context, cue, time) {
        const samples = new Float32Array(cue.samples);
        if (samples.length === 0) return 0;
        const buffer = context.createBuffer(1, samples.length, samplesPerSecond);
        buffer.copyToChannel(samples, 0);
        this.start(context, buffer, cue.volume, time);
        return buffer.duration;
    }

    /**
     * @param {AudioContext} context
     * @param {AudioBuffer} buffer
     * @param {number} gain
     * @param {number} time
     */
    start(context, buffer, gain, time) {
        const voice = new AudioBufferSourceNode(context, {buffer});
        voice.connect(new GainNode(context, {gain})).connect(context.destination);
        voice.onended = () => this.voices.delete(voice);
        // A long file that is played again, as at each new run, takes the place of its last
        // playing.
        for (const other of this.voices)
            if (other.buffer === buffer && buffer.duration > 1.5) other.stop();
        this.voices.add(voice);
        voice.start(time);
    }

    /** @param {string} name */
    chooseSong(name) {
        if (name === this.songName) return;
        this.song.pause();
        URL.revokeObjectURL(this.song.src);
        const bytes = this.files(name);
        this.songName = bytes ? name : "";
        if (!bytes) return;
        this.song.src = URL.createObjectURL(new Blob([bytes]));
        this.song.play().catch(() => {});
    }

    /** @param {boolean} isHidden */
    hold(isHidden) {
        if (!this.context) return;
        if (!isHidden) return this.wake();
        this.context.suspend();
        this.song.pause();
    }

    stop() {
        for (const voice of this.voices) voice.stop();
        this.chooseSong("");
    }
}
