import { useState } from "react";
import { days, occupancy, times } from "../fixtures/data";

export const areas = Object.keys(occupancy);
export const ARC = "M 10 50 A 40 40 0 0 1 90 50";

export function useWeek() {
  const [area, setArea] = useState("Gym floor");
  const [marksQuiet, setMarksQuiet] = useState(false);
  const [picked, pick] = useState("");
  const [bookings, setBookings] = useState<string[]>([]);
  const rows = times.map((time, row) => ({
    time,
    squares: days.map((day, column) => {
      const percent = occupancy[area]?.[row]?.[column] ?? 0;
      return { id: `${day} ${time}`, title: `${day} at ${time}`, percent, shade: Math.min(4, Math.floor(percent / 20)), dotted: marksQuiet && percent < 20 };
    }),
  }));
  const squares = rows.flatMap((row) => row.squares);
  return {
    area, setArea, marksQuiet, setMarksQuiet, rows, pick, bookings,
    chosen: squares.find(({ id }) => id === picked),
    quiet: `${squares.filter(({ dotted }) => dotted).length} quiet times`,
    book: () => setBookings([...new Set([...bookings, `${area}, ${picked}`])]),
    cancel: (booking: string) => setBookings(bookings.filter((other) => other !== booking)),
  };
}
