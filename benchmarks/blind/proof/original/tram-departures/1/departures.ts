export const lines = ["A", "B", "C", "D"] as const;

export interface Departure {
  line: (typeof lines)[number];
  destination: string;
  minutes: number;
  stepFree: boolean;
  cancelled?: boolean;
}

export const departures: Departure[] = [
  { line: "A", destination: "Old Harbour", minutes: 2, stepFree: false },
  { line: "C", destination: "University", minutes: 5, stepFree: true },
  { line: "B", destination: "Airport", minutes: 8, stepFree: true, cancelled: true },
  { line: "D", destination: "Botanic Garden", minutes: 11, stepFree: false },
  { line: "B", destination: "Stadium", minutes: 16, stepFree: true },
];
