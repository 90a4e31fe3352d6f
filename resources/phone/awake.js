// Plain HTTP has no Wake Lock, but a phone stays lit while a video plays.

// Every browser on an iPhone is WebKit. Chromium names it too, beside its own name.
const WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

const video = document.createElement("video");
const canvas = document.createElement("canvas");
/** @type {AudioContext | undefined} */
let silence;

/** Call it on a tap, since a phone starts no video by itself. */
export function stayAwake() {
  if (!video.isConnected && "captureStream" in canvas) addVideo();
  playOn();
}

/** Locking the phone or leaving the page pauses the video. */
export function playOn() {
  if (silence && silence.state !== "running") silence.resume().catch(() => {});
  if (video.isConnected && video.paused) video.play().catch(() => {});
}

function addVideo() {
  canvas.width = canvas.height = 16;
  const brush = canvas.getContext("2d");
  const stream = canvas.captureStream();
  // WebKit counts only a video that has sound and is not muted, so it gets a silent track.
  // The others do not, since a video with sound may pause the player's music.
  if (WEBKIT && window.AudioContext) {
    silence = new AudioContext();
    // With nothing feeding the track, the video often never starts.
    const zeros = new ConstantSourceNode(silence, { offset: 0 });
    const outlet = silence.createMediaStreamDestination();
    zeros.connect(outlet);
    zeros.start();
    stream.addTrack(outlet.stream.getAudioTracks()[0]);
  }
  video.muted = !silence;
  video.playsInline = true;
  video.srcObject = stream;
  video.setAttribute("aria-hidden", "true");
  document.body.prepend(video);
  // It plays only while there are new frames.
  setInterval(() => brush?.fillRect(0, 0, 16, 16), 1000);
}
