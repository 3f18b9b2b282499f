export interface Order {
  number: number;
  station: "Grill" | "Fryer" | "Cold";
  minutes: number;
  allergy?: string;
  dishes: string[];
}

export const orders: Order[] = [
  { number: 4, station: "Grill", minutes: 23, dishes: ["Ribeye, rare", "Lamb chops"] },
  { number: 9, station: "Fryer", minutes: 14, allergy: "peanuts", dishes: ["Haddock and chips", "Calamari"] },
  { number: 2, station: "Cold", minutes: 6, dishes: ["Burrata", "Beetroot salad"] },
  { number: 7, station: "Grill", minutes: 3, dishes: ["Halloumi skewers"] },
];
