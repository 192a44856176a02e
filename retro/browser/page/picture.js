// The canvas, which has one pixel for each of the display's own.

export class Picture {
  /** In the display's pixels. */
  width = 1;
  height = 1;
  #canvas;
  #context;
  #image = new ImageData(1, 1);

  /** @param {HTMLCanvasElement} canvas @param {() => void} resized */
  constructor(canvas, resized) {
    this.#canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { alpha: false })
    );
    const measure = (/** @type {ResizeObserverSize | undefined} */ exact) => {
      const { width, height } = canvas.getBoundingClientRect();
      /** The exact size is missing in some browsers, and wrong where a device is emulated. */
      const pixels = (/** @type {number} */ points, told = 0) =>
        Math.abs(told - points * devicePixelRatio) <= 1
          ? told
          : Math.round(points * devicePixelRatio);
      this.width = pixels(width, exact?.inlineSize);
      this.height = pixels(height, exact?.blockSize);
    };
    measure(undefined);
    const observer = new ResizeObserver(([entry]) => {
      measure(entry.devicePixelContentBoxSize?.[0]);
      resized();
    });
    const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: isExact ? "device-pixel-content-box" : "content-box" });
    canvas.addEventListener("contextrestored", () => this.#context.putImageData(this.#image, 0, 0));
  }

  /**
   * @param {import("pyodide/ffi").PyBuffer} pixels rows of blue, green, red and 255
   * @param {number} x @param {number} y @param {number} width @param {number} height the part to show
   */
  paint(pixels, x, y, width, height) {
    const view = pixels.getBuffer("u32");
    const [rows, columns] = view.shape;
    if (this.#image.width !== columns || this.#image.height !== rows) {
      this.#image = new ImageData(columns, rows);
      Object.assign(this.#canvas, { width: columns, height: rows });
    }
    const [from, to] = [
      /** @type {Uint32Array} */ (view.data),
      new Uint32Array(this.#image.data.buffer),
    ];
    for (let row = y; row < y + height; row++) {
      for (let at = row * columns + x, end = at + width; at < end; at++) {
        const pixel = from[at];
        to[at] = 0xff000000 | (pixel & 0xff00) | ((pixel & 0xff) << 16) | ((pixel >> 16) & 0xff);
      }
    }
    view.release();
    this.#context.putImageData(this.#image, 0, 0, x, y, width, height);
  }

  /** Where a pointer is, in the picture's pixels. @param {MouseEvent} event */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [
      ((clientX - left) * this.#canvas.width) / width,
      ((clientY - top) * this.#canvas.height) / height,
    ];
  }
}
