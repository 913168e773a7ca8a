// The console's sounds. A browser stays silent until a key has been pressed on the page, or the mouse.

const NOTE_SECONDS = 0.16;

let audio;
for (const gesture of ["keydown", "pointerdown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), { capture: true });
}

/** Play these frequencies, one after another. */
export function chime(...notes) {
  if (audio?.state !== "running") return;
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  });
}
