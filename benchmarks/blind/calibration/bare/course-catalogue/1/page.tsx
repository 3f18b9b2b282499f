"use client";

import { useState } from "react";
import { Button, EmptyState, Select, Stack, TextField } from "@vektos/ds";
import { courses, formatMoney, levels } from "../fixtures/data";
import styles from "./brochure.module.css";

const anyLevel = "Any level";
const levelOptions = [anyLevel, ...levels].map((value) => ({ value, label: value }));

// UNSAFE_className gives the fields and buttons the brochure's measurements, which no prop offers.
export default function Page() {
  const [search, setSearch] = useState("");
  const [level, setLevel] = useState(anyLevel);
  const [chosen, setChosen] = useState<string[]>([]);

  const shown = courses.filter((course) => course.name.toLowerCase().includes(search.trim().toLowerCase()) && (level === anyLevel || course.level === level));
  const total = courses.filter((course) => chosen.includes(course.name)).reduce((sum, course) => sum + course.price, 0);

  function clearFilters() {
    setSearch("");
    setLevel(anyLevel);
  }

  return (
    <main className={styles.page}>
      <div className={styles.frame}>
        <h1 className={styles.title}>Evening courses</h1>
        <div className={styles.filters}>
          <TextField label="Search courses" type="search" value={search} onValueChange={setSearch} UNSAFE_className={styles.field} />
          <Select label="Level" options={levelOptions} value={level} onValueChange={setLevel} UNSAFE_className={styles.field} />
        </div>
        {shown.length === 0 ? (
          <EmptyState title="No courses match" action={<Button variant="secondary" onClick={clearFilters}>Clear filters</Button>} />
        ) : (
          <ul className={styles.courses}>
            {shown.map((course) => {
              const enrolled = chosen.includes(course.name);
              const places: number = course.places;
              return (
                <li key={course.name} className={styles.course}>
                  <div className={styles.cover} data-subject={course.subject} aria-hidden>{course.name[0]}</div>
                  <span className={styles.level}>{course.level}</span>
                  <h2 className={styles.name}>{course.name}</h2>
                  <div className={styles.evening}>{course.evening}</div>
                  <div className={styles.places} data-left={places === 0 ? "none" : places < 4 ? "few" : "plenty"}>
                    {places === 0 ? "Fully booked" : `${places} ${places === 1 ? "place" : "places"} left`}
                  </div>
                  <Stack direction="row" align="center" justify="between" gap="2" wrap>
                    <span className={styles.price}>{formatMoney(course.price)}</span>
                    <Button
                      variant="secondary"
                      UNSAFE_className={styles.enrol}
                      disabled={places === 0}
                      aria-label={`${enrolled ? "Withdraw from" : "Enrol in"} ${course.name}`}
                      onClick={() => setChosen(enrolled ? chosen.filter((name) => name !== course.name) : [...chosen, course.name])}
                    >
                      {enrolled ? "Withdraw" : "Enrol"}
                    </Button>
                  </Stack>
                </li>
              );
            })}
          </ul>
        )}
        <p role="status" className={styles.total}>{chosen.length ? `To pay: ${formatMoney(total)}` : "Nothing chosen yet"}</p>
      </div>
    </main>
  );
}
