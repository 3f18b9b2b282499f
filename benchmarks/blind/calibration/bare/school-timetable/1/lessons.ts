export type Subject = "Maths" | "English" | "Science" | "History" | "Art";

export interface Lesson {
  day: string;
  time: string;
  subject: Subject;
  room: string;
  homework?: string;
}

export const days = ["Monday", "Tuesday", "Wednesday"];

export const lessons: Lesson[] = [
  { day: "Monday", time: "09:00", subject: "Maths", room: "Room 12", homework: "Fractions worksheet" },
  { day: "Monday", time: "10:00", subject: "Science", room: "Lab 2" },
  { day: "Monday", time: "11:15", subject: "English", room: "Room 5", homework: "Read chapter six" },
  { day: "Monday", time: "13:30", subject: "Art", room: "Pottery studio" },
  { day: "Tuesday", time: "09:00", subject: "History", room: "Room 8", homework: "Draw a Roman fort" },
  { day: "Tuesday", time: "10:00", subject: "Maths", room: "Computer suite" },
  { day: "Wednesday", time: "09:00", subject: "Science", room: "School pond" },
  { day: "Wednesday", time: "10:00", subject: "English", room: "Library" },
];
