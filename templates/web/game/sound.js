// Little synthesised sounds, so there is no file to load.

/** In semitones above middle C. Steps climb a pentatonic scale, which is never out of tune. */
const MIDDLE_C_HERTZ = 261.63;
const STEP_NOTES = [7, 9, 12, 14, 16, 19, 16, 14, 12, 9];
const BUMP_NOTE = -12;
const FANFARE_NOTES = [12, 16, 19, 24, 19, 24];

/** In seconds. */
const STEP_LENGTH = 0.07;
const FANFARE_BEAT = 0.11;

const VOLUME = 0.12;

export class Sound {
  on = false;
  /**
   * Made at the first sound, which follows a press, as browsers require.
   * @type {AudioContext | undefined}
   */
  #audio;
  #quietUntil = 0;

  /** @param {number} routeLength */
  step(routeLength) {
    if (performance.now() < this.#quietUntil) return;
    this.#quietUntil = performance.now() + 1000 * STEP_LENGTH;
    this.#note(STEP_NOTES[routeLength % STEP_NOTES.length], 0, STEP_LENGTH);
  }

  bump() {
    this.#note(BUMP_NOTE, 0, STEP_LENGTH);
  }

  fanfare() {
    FANFARE_NOTES.forEach((note, beat) => this.#note(note, beat * FANFARE_BEAT, 3 * FANFARE_BEAT));
  }

  close() {
    this.#audio?.close();
  }

  /** @param {number} note @param {number} delay @param {number} length */
  #note(note, delay, length) {
    if (!this.on) return;
    const audio = (this.#audio ??= new AudioContext());
    const start = audio.currentTime + delay;
    const frequency = MIDDLE_C_HERTZ * 2 ** (note / 12);
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
