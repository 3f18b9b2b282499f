"use client";

import { useState } from "react";
import { days, lessons, type Lesson, type Subject } from "./lessons";

const colours: Record<Subject, { strong: string; pale: string }> = {
  Maths: { strong: "#1c4fd8", pale: "#dce6ff" },
  English: { strong: "#c81e4a", pale: "#ffe0e8" },
  Science: { strong: "#3f7d12", pale: "#e4f5cf" },
  History: { strong: "#c2570c", pale: "#ffe6cc" },
  Art: { strong: "#0b8793", pale: "#d2f4f7" },
};

const button = { padding: "7px 13px", background: "#fff", color: "#222", border: "1px solid #888", borderRadius: 4, fontSize: 14, cursor: "pointer" };

export default function Page() {
  const [day, setDay] = useState("Monday");
  const [opened, setOpened] = useState<Lesson>();
  const [handedIn, setHandedIn] = useState<Lesson[]>([]);

  return (
    <main style={{ maxWidth: 620, margin: "0 auto", padding: 18 }}>
      <h1 style={{ margin: "0 0 14px", fontSize: 28, fontWeight: 700 }}>Class 7B timetable</h1>
      <div role="group" aria-label="Day" style={{ display: "flex", flexWrap: "wrap", gap: 6, marginBottom: 14 }}>
        {days.map((name) => (
          <button key={name} aria-pressed={name === day} style={name === day ? { ...button, background: "#222", color: "#fff" } : button} onClick={() => setDay(name)}>
            {name}
          </button>
        ))}
      </div>
      {lessons
        .filter((lesson) => lesson.day === day)
        .map((lesson) => (
          <div
            key={lesson.time}
            style={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 14, padding: 14, marginBottom: 9, color: "#222", background: colours[lesson.subject].pale, borderLeft: `9px solid ${colours[lesson.subject].strong}`, borderRadius: 7 }}
          >
            <span style={{ fontSize: 12 }}>{lesson.time}</span>
            <div style={{ flex: 1 }}>
              <div style={{ fontSize: 17, fontWeight: 700 }}>{lesson.subject}</div>
              <div style={{ fontSize: 13 }}>{lesson.room}</div>
            </div>
            {lesson.homework && (
              <button style={button} aria-label={`Homework for ${lesson.subject}`} onClick={() => setOpened(lesson)}>
                Homework{handedIn.includes(lesson) && " ✓"}
              </button>
            )}
          </div>
        ))}
      <div style={{ display: "flex", flexWrap: "wrap", gap: 14, marginTop: 18, fontSize: 13 }}>
        {Object.entries(colours).map(([subject, { strong }]) => (
          <span key={subject}>
            <span style={{ display: "inline-block", width: 11, height: 11, marginRight: 5, background: strong }} />
            {subject}
          </span>
        ))}
      </div>
      {opened && (
        <div style={{ position: "fixed", inset: 0, display: "grid", placeItems: "center", background: "rgba(0, 0, 0, 0.55)" }}>
          <div role="dialog" aria-label="Homework" style={{ display: "grid", gap: 13, width: 290, padding: 22, background: "#fff", color: "#222", borderTop: `9px solid ${colours[opened.subject].strong}`, borderRadius: 7 }}>
            <strong style={{ fontSize: 19 }}>{opened.homework}</strong>
            <label>
              <input
                type="checkbox"
                checked={handedIn.includes(opened)}
                onChange={(event) => setHandedIn(event.target.checked ? [...handedIn, opened] : handedIn.filter((lesson) => lesson !== opened))}
              />{" "}
              Handed in
            </label>
            <button style={button} onClick={() => setOpened(undefined)}>Back to timetable</button>
          </div>
        </div>
      )}
    </main>
  );
}
