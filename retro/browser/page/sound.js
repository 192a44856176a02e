// The loudspeaker: a queue of samples that can be replaced without a click.

const LEAD_SECONDS = 0.025; // a change is set this far ahead, so that it falls on its exact sample

export class AudioQueue {
  #context;
  /** @type {AudioBufferSourceNode | undefined} */
  #source;
  #end = 0; // these two count samples on the context's clock
  #cut = 0;

  /** @param {number} rate */
  constructor(rate) {
    this.#context = new AudioContext({ sampleRate: rate });
  }

  /** How many samples are still to be played at the moment when `replace` will take over. */
  waiting() {
    const { currentTime, sampleRate } = this.#context;
    this.#cut = Math.round((currentTime + LEAD_SECONDS) * sampleRate);
    return Math.max(this.#end - this.#cut, 0);
  }

  /** @param {import("pyodide/ffi").PyBuffer} bytes of 16-bit samples */
  replace(bytes) {
    const context = this.#context;
    const samples = new Int16Array(bytes.toJs().buffer);
    if (this.#cut < context.currentTime * context.sampleRate) this.waiting();
    this.#source?.stop(this.#cut / context.sampleRate);
    this.#source = undefined;
    this.#end = 0;
    // A browser allows no sound before the first key or tap, and would play it all then.
    if (!samples.length || !navigator.userActivation.hasBeenActive) return;
    context.resume();
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    const channel = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) channel[at] = samples[at] / 32768;
    this.#source = new AudioBufferSourceNode(context, { buffer });
    this.#source.connect(context.destination);
    this.#source.start(this.#cut / context.sampleRate);
    this.#end = this.#cut + samples.length;
  }

  close() {
    this.#context.close();
  }
}
