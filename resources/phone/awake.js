// Plain HTTP has no Wake Lock, but most phones stay lit while a muted video plays.

const video = document.createElement("video");
const canvas = document.createElement("canvas");

/** Call it on a tap, since a phone starts no video by itself. */
export function stayAwake() {
  if (!video.isConnected && canvas.captureStream) {
    canvas.width = canvas.height = 16;
    video.muted = video.playsInline = true;
    video.srcObject = canvas.captureStream(1);
    document.body.prepend(video);
    // It goes on playing only while there are new frames.
    setInterval(() => canvas.getContext("2d")?.clearRect(0, 0, 16, 16), 1000);
  }
  if (video.isConnected && video.paused) video.play().catch(() => {});
}
