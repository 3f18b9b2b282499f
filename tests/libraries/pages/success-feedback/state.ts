import { useState, type FormEvent } from "react";
import { topics } from "../fixtures/data";

export function useMessage(announce: (text: string) => void) {
  const [topic, setTopic] = useState(topics[0]);
  const [message, setMessage] = useState("");
  const [error, setError] = useState<string>();
  function send(event?: FormEvent) {
    event?.preventDefault();
    if (!message.trim()) return setError("Tell us how we can help");
    setError(undefined);
    setMessage("");
    announce("Message sent");
  }
  return { topic, setTopic, message, setMessage, error, send };
}
