import { useEffect, useState } from "react";

export default function Page() {
  const [text, setText] = useState("");
  useEffect(() => {
    setTimeout(() => setText(`Loaded on ${new Date().toLocaleDateString()}`), 3000);
  }, []);
  return <p>{text}</p>;
}
