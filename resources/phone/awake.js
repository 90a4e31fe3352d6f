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
  const stream = canvas.captureStream(1);
  // WebKit counts only a video that has sound and is not muted, so it gets a silent track.
  // The others do not, since a video with sound may pause the player's music.
  if (WEBKIT && window.AudioContext) {
    silence = new AudioContext();
    stream.addTrack(silence.createMediaStreamDestination().stream.getAudioTracks()[0]);
  }
  video.muted = !silence;
  video.playsInline = true;
  video.srcObject = stream;
  video.setAttribute("aria-hidden", "true");
  document.body.prepend(video);
  // It goes on playing only while there are new frames.
  const paint = () => canvas.getContext("2d")?.clearRect(0, 0, 16, 16);
  paint();
  setInterval(paint, 1000);
}
