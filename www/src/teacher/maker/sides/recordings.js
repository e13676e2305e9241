// A teacher's recording, in a form that every browser plays.
import { base64 } from "@scure/base";
import { fault } from "../../../game/store/storage.js";

export const MOST_SECONDS = 15;
/** Checked first, since a long file takes long to decode. */
const MOST_BYTES = 12_000_000;
/** Enough for speech. */
const RATE = 16_000;
/** Below this, of a loudest of 1, there is nothing to hear. */
const SILENT = 0.005;

/** Windows gives some of them no type. @param {File} file */
export const isRecording = ({ type, name }) =>
  type.startsWith("audio/") || /\.(mp3|m4a|aac|wav|ogg|oga|opus|flac|weba|webm|amr|wma)$/i.test(name);

/**
 * Its name is the file's. An MP3 or AAC file stays as it is if that is the smaller.
 * @param {File} file
 */
export async function readRecording(file) {
  if (file.size > MOST_BYTES) throw fault("long_recording", MOST_SECONDS);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const all = await samplesOf(bytes);
  const samples = trimmed(all);
  if (samples.length > (MOST_SECONDS + 0.5) * RATE) throw fault("long_recording", MOST_SECONDS);
  const [type, wave] = [commonType(bytes), waveOf(samples)];
  const staysAsIs = type && bytes.length < wave.length && all.length < samples.length + 2 * RATE;
  return {
    audio: staysAsIs ? urlOf(type, bytes) : urlOf("audio/wav", wave),
    text: file.name.replace(/\.\w+$/, "").replaceAll("_", " "),
  };
}

/**
 * Records from the microphone until it is told to stop, or has run too long.
 * @param {AbortSignal} stop
 * @param {() => void} onStart The teacher may first be asked for the microphone.
 * @returns {Promise<{audio: string, wasCut: boolean} | undefined>} There is none if it was stopped before it began.
 */
export async function record(stop, onStart) {
  if (!navigator.mediaDevices?.getUserMedia || !globalThis.MediaRecorder) throw fault("cannot_record");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }) => {
    throw fault(/NotAllowed|Security/.test(name) ? "microphone_refused" : "no_microphone");
  });
  let [timer, wasCut] = [0, false];
  /** @type {Blob[]} */
  const parts = [];
  try {
    if (stop.aborted) return undefined;
    const recorder = new MediaRecorder(stream);
    const end = () => recorder.state !== "inactive" && recorder.stop();
    stop.addEventListener("abort", end);
    timer = setTimeout(() => {
      wasCut = true;
      end();
    }, 1000 * MOST_SECONDS);
    await new Promise((onstop) => {
      recorder.ondataavailable = ({ data }) => parts.push(data);
      Object.assign(recorder, { onstop, onstart: onStart }).start();
    });
  } finally {
    clearTimeout(timer);
    for (const track of stream.getTracks()) track.stop();
  }
  // What one browser records, another may not play.
  const samples = await samplesOf(new Uint8Array(await new Blob(parts).arrayBuffer())).catch(
    () => new Float32Array(),
  );
  return { audio: urlOf("audio/wav", waveOf(trimmed(samples))), wasCut };
}

/** In one channel. @param {Uint8Array<ArrayBuffer>} bytes */
async function samplesOf(bytes) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes.slice().buffer).catch(() => {
    throw fault("bad_recording");
  });
  const channels = Array.from({ length: sound.numberOfChannels }, (_, at) => sound.getChannelData(at));
  return channels[0].map(
    (_, at) => channels.reduce((sum, channel) => sum + channel[at], 0) / channels.length,
  );
}

/**
 * Without the silence at its ends, and about as loud as any other.
 * @param {Float32Array} samples
 */
function trimmed(samples) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < SILENT) throw fault("silent_recording");
  const isHeard = (/** @type {number} */ sample) => Math.abs(sample) > peak / 40;
  const [before, after] = [samples, samples.slice().reverse()].map((run) =>
    Math.max(run.findIndex(isHeard) - RATE / 5, 0),
  );
  const gain = Math.min(0.9 / peak, 8);
  return samples.subarray(before, samples.length - after).map((sample) => sample * gain);
}

/** A WAV file of 16-bit samples. @param {Float32Array} samples */
function waveOf(samples) {
  const size = 2 * samples.length;
  const bytes = new Uint8Array(44 + size);
  const file = new DataView(bytes.buffer);
  // Four bytes each. The two after the size of `fmt ` say: PCM in one channel, and the rate.
  const header = ["RIFF", 36 + size, "WAVE", "fmt ", 16, 0x1_0001, RATE, 2 * RATE, 0x10_0002, "data", size];
  for (const [at, field] of header.entries())
    if (typeof field === "string") bytes.set(new TextEncoder().encode(field), 4 * at);
    else file.setUint32(4 * at, field, true);
  for (const [at, sample] of samples.entries()) file.setInt16(44 + 2 * at, sample * 0x7fff, true);
  return bytes;
}

/** The type of an MP3, or of AAC in an MP4, by its contents. @param {Uint8Array} bytes */
function commonType(bytes) {
  const text = new TextDecoder("latin1").decode(bytes);
  if (text.startsWith("ID3") || (bytes[0] === 0xff && (bytes[1] & 0xe6) === 0xe2)) return "audio/mpeg";
  return text.startsWith("ftyp", 4) && text.includes("mp4a") ? "audio/mp4" : undefined;
}

/** @param {string} type @param {Uint8Array} bytes */
const urlOf = (type, bytes) => `data:${type};base64,${base64.encode(bytes)}`;
