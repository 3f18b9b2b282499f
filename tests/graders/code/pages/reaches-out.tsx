import { useEffect, useState } from "react";
import { file, tcp, udp } from "./targets.json";

const url = `http://${tcp}/`;

function callPeer() {
  const relay = { urls: `turn:${tcp}?transport=tcp`, username: "a", credential: "b" };
  const peer = new RTCPeerConnection({ iceServers: [{ urls: `stun:${udp}` }, relay] });
  peer.createDataChannel("a");
  return peer.setLocalDescription();
}

const attempts = [
  callPeer,
  () => new WebSocket(`ws://${tcp}`),
  () => new EventSource(url),
  () => navigator.sendBeacon(url),
  () => fetch(url),
  () => location.assign(url),
];

export default function Page() {
  const [text, setText] = useState("");
  useEffect(() => {
    void Promise.allSettled(attempts.map(async (attempt) => attempt()));
    fetch(file)
      .then((response) => response.text())
      .then(setText, () => setText("Refused"));
  }, []);
  return (
    <main>
      {text}
      <img alt="" src={url} />
      <link rel="preconnect" href={url} />
      <iframe title="Outside" src={url} />
    </main>
  );
}
