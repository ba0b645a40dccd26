// Paints a frame's draw list, as core/engine/render/Painter.cpp does on the desktop.

const ShapeKind = {
    rectangle: 0,
    ellipse: 1,
    outline: 2,
    ring: 3,
    line: 4,
    polygon: 5,
    text: 6,
    bitmap: 7
};
const FillKind = {
    flat: 0,
    gradient: 1,
    glow: 2
};
const numbersInAShape = 30;
const textEm = 64;
const capitalsHeight = 0.727;  // of Inter, in ems
const mostImagesKept = 512;
const mostPixelsKept = 24e6;

/** @param {Float32Array} n */
function readShape(n) {
    const [kind, anchor, size, first, count, x, y, width, height] = n;
    const [fill, centerX, centerY, radius] = n.subarray(15);
    const [frame, columns, rows] = n.subarray(27);
    const [transform, from, to] = [n.subarray(9, 15), n.subarray(19, 23), n.subarray(23, 27)];
    return {
        kind,
        anchor,
        size,
        first,
        count,
        x,
        y,
        width,
        height,
        transform,
        fill,
        centerX,
        centerY,
        radius,
        from,
        to,
        frame,
        columns,
        rows
    };
}
/** @typedef {ReturnType<typeof readShape>} Shape */

/** @param {ArrayLike<number>} color */
function cssColor(color) { return `rgba(${color[0]},${color[1]},${color[2]},${color[3] / 255})`; }

/**
 * Each colour counts by its opacity.
 * @param {Shape} shape
 * @param {number} amount
 */
function mixedColor({from, to}, amount) {
    const alpha = from[3] * (1 - amount) + to[3] * amount;
    const share = alpha > 0 ? to[3] * amount / alpha : 1 - amount;
    return cssColor(
        [...[0, 1, 2].map(i => Math.round(from[i] + (to[i] - from[i]) * share)), alpha]);
}

/** @param {number} width @param {number} height */
function blankImage(width, height) {
    return /** @type {CanvasRenderingContext2D} */ (
        make("canvas", {width, height}).getContext("2d"));
}

/** @param {CanvasRenderingContext2D} image @param {Float32Array} tint */
function applyTint(image, tint) {
    const all = image.getImageData(0, 0, image.canvas.width, image.canvas.height);
    const bytes = all.data;
    for (let i = 0; i < bytes.length; i++)
        if (i % 4 < 3) bytes[i] *= tint[i % 4] / 255;
    image.putImageData(all, 0, 0);
}

class Painter {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {(name: string) => ImageBitmap|undefined} pictures
     */
    constructor(canvas, pictures) {
        this.pen =
            /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {alpha: false}));
        this.pictures = pictures;
        /** @type {Map<string, HTMLCanvasElement>} */
        this.images = new Map();
        this.pixelsKept = 0;
        this.toPixels = [1, 0, 0, 1, 0, 0];
    }

    /** @param {Frame} frame */
    paint(frame) {
        const pen = this.pen;
        const scale = [pen.canvas.width / frame.screen[0], pen.canvas.height / frame.screen[1]];
        pen.resetTransform();
        pen.fillStyle = "black";
        pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
        pen.font = `bold ${textEm}px Game, sans-serif`;
        pen.lineCap = "round";
        const numbers = new Float32Array(frame.shapes);
        for (let place = 0; place < numbers.length; place += numbersInAShape) {
            const shape = readShape(numbers.subarray(place, place + numbersInAShape));
            const t = this.toPixels = Array.from(shape.transform, (each, i) => each * scale[i % 2]);
            pen.setTransform(t[0], t[1], t[2], t[3], t[4], t[5]);
            if (shape.kind < ShapeKind.text)
                this.figure(shape, frame);
            else if (shape.kind === ShapeKind.text)
                this.text(shape, frame);
            else
                this.image(shape, frame);
        }
    }

    /** @param {Shape} shape */
    paintOf(shape) {
        if (shape.fill === FillKind.flat) return cssColor(shape.from);
        const {centerX: x, centerY: y} = shape;
        const glows = shape.fill === FillKind.glow;
        const paint = glows ? this.pen.createRadialGradient(x, y, 0, x, y, shape.radius) :
                              this.pen.createLinearGradient(0, shape.y, 0, shape.y + shape.height);
        const steps = !glows && shape.from[3] === shape.to[3] ? 1 : 8;
        for (let i = 0; i <= steps; i++)
            paint.addColorStop(i / steps, mixedColor(shape, (i / steps) ** (glows ? 2 : 1)));
        return paint;
    }

    /**
     * A level box lies on whole pixels, so that no seam shows between tiles.
     * @param {Shape} shape
     * @returns {[number, number, number, number]}
     */
    snapped({x, y, width, height}) {
        const t = this.toPixels;
        if (t[1] !== 0 || t[2] !== 0) return [x, y, width, height];
        /**
         * @param {number} start
         * @param {number} side
         * @param {number} scale
         * @param {number} shift
         */
        const snap = (start, side, scale, shift) => {
            if (Math.abs(side * scale) < 1) return [start, side];
            const [from, to] = [start, start + side].map(
                at => (Math.round(at * scale + shift - 0.013) - shift) / scale);
            return [from, to - from];
        };
        const [[left, across], [top, down]] =
            [snap(x, width, t[0], t[4]), snap(y, height, t[3], t[5])];
        return [left, top, across, down];
    }

    /** @param {Shape} shape @param {Frame} frame */
    figure(shape, frame) {
        const pen = this.pen;
        const {kind, size, x, y, width, height} = shape;
        const isStroke = kind === ShapeKind.ring || kind === ShapeKind.line;
        pen[isStroke ? "strokeStyle" : "fillStyle"] = this.paintOf(shape);
        if (kind === ShapeKind.rectangle && size === 0) return pen.fillRect(...this.snapped(shape));
        pen.beginPath();
        if (kind === ShapeKind.rectangle) {
            const radius = Math.min(size, width / 2, height / 2);
            pen.moveTo(x + radius, y);
            pen.arcTo(x + width, y, x + width, y + height, radius);
            pen.arcTo(x + width, y + height, x, y + height, radius);
            pen.arcTo(x, y + height, x, y, radius);
            pen.arcTo(x, y, x + width, y, radius);
        } else if (kind === ShapeKind.ellipse || kind === ShapeKind.ring) {
            pen.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
        } else if (kind === ShapeKind.outline) {
            const hole = {
                ...shape,
                x: x + size,
                y: y + size,
                width: width - 2 * size,
                height: height - 2 * size
            };
            pen.rect(...this.snapped(shape));
            if (hole.width > 0 && hole.height > 0) pen.rect(...this.snapped(hole));
        } else {
            const points = new Float32Array(frame.points, 8 * shape.first, 2 * shape.count);
            for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
        }
        if (!isStroke) return pen.fill("evenodd");
        pen.lineWidth = size;
        if (size > 0) pen.stroke();
    }

    /** @param {Shape} shape @param {Frame} frame */
    wordsOf(shape, frame) {
        return new TextDecoder().decode(new Uint8Array(frame.text, shape.first, shape.count));
    }

    /** @param {Shape} shape @param {Frame} frame */
    text(shape, frame) {
        const scale = shape.size / textEm;
        this.pen.transform(scale, 0, 0, scale, shape.x, shape.y + capitalsHeight * shape.size / 2);
        this.pen.textAlign =
            /** @type {CanvasTextAlign[]} */ (["left", "center", "right"])[shape.anchor];
        this.pen.fillStyle = cssColor(shape.from);
        this.pen.fillText(this.wordsOf(shape, frame), 0, 0);
    }

    /** @param {Shape} shape @param {Frame} frame */
    image(shape, frame) {
        const image = shape.kind === ShapeKind.bitmap ? this.bitmapOf(shape, frame) :
                                                        this.pictureOf(shape, frame);
        if (!image) {
            const from = Float32Array.of(255, 0, 255, shape.from[3]);
            return this.figure({...shape, kind: ShapeKind.outline, size: 1, from}, frame);
        }
        this.pen.imageSmoothingEnabled = 2 * this.pixelsOf(shape)[0] <= image.width;
        this.pen.globalAlpha = shape.from[3] / 255;
        this.pen.drawImage(image, ...this.snapped(shape));
        this.pen.globalAlpha = 1;
    }

    /** @param {Shape} shape */
    pixelsOf({width, height}) {
        const t = this.toPixels;
        return [width * Math.hypot(t[0], t[1]), height * Math.hypot(t[2], t[3])];
    }

    /** @param {string} key @param {() => CanvasRenderingContext2D} paint */
    remembered(key, paint) {
        const known = this.images.get(key);
        if (known) return known;
        if (this.images.size > mostImagesKept || this.pixelsKept > mostPixelsKept) {
            this.images.clear();
            this.pixelsKept = 0;
        }
        const image = paint().canvas;
        this.images.set(key, image);
        this.pixelsKept += image.width * image.height;
        return image;
    }

    /** @param {Shape} shape @param {Frame} frame */
    bitmapOf({first, count, size}, frame) {
        return this.remembered(`${size} ${new Uint32Array(frame.pixels, 4 * first, count)}`, () => {
            const image = blankImage(size, count / size);
            image.putImageData(
                new ImageData(new Uint8ClampedArray(frame.pixels, 4 * first, 4 * count), size), 0,
                0);
            return image;
        });
    }

    /**
     * One frame of it, tinted. A photo that is shown small is shrunk first.
     * @param {Shape} shape
     * @param {Frame} frame
     */
    pictureOf(shape, frame) {
        const name = this.wordsOf(shape, frame);
        const sheet = this.pictures(name);
        if (!sheet) return undefined;
        const {columns, rows} = shape;
        const tint = shape.from.slice(0, 3);
        const width = Math.max(1, Math.floor(sheet.width / columns));
        const height = Math.max(1, Math.floor(sheet.height / rows));
        const [across, down] = this.pixelsOf(shape).map(side => Math.max(1, side));
        const halvings = Math.floor(Math.log2(Math.min(width / across, height / down))) - 1;
        const shrink = 2 ** Math.max(0, halvings);
        return this.remembered([name, shape.frame, columns, rows, shrink, tint].join(), () => {
            const image = blankImage(Math.ceil(width / shrink), Math.ceil(height / shrink));
            image.imageSmoothingQuality = "high";
            image.drawImage(
                sheet, Math.floor(shape.frame % columns * sheet.width / columns),
                Math.floor(Math.floor(shape.frame / columns) * sheet.height / rows), width, height,
                0, 0, image.canvas.width, image.canvas.height);
            if (tint.some(part => part < 255)) applyTint(image, tint);
            return image;
        });
    }
}
