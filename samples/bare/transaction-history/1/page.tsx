"use client";

import { Button, Heading } from "@vektos/ds";
import { useState } from "react";
import { categories, formatMoney, transactions } from "../fixtures/data";
import "./history.css";

export default function Page() {
  const [query, setQuery] = useState("");
  const [category, setCategory] = useState("");
  const [page, setPage] = useState(0);
  const found = transactions.filter((t) => t.merchant.toLowerCase().includes(query.toLowerCase()) && (!category || t.category === category));

  function filter(nextQuery: string, nextCategory: string) {
    setQuery(nextQuery);
    setCategory(nextCategory);
    setPage(0);
  }

  return (
    <main className="history">
      <Heading level={1}>Transaction history</Heading>
      <div className="filters">
        <input aria-label="Search transactions" placeholder="Search" value={query} onChange={(e) => filter(e.target.value, category)} />
        <select aria-label="Category" value={category} onChange={(e) => filter(query, e.target.value)}>
          <option value="">All categories</option>
          {categories.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <table>
        <thead>
          <tr><th>Merchant</th><th>Date</th><th>Category</th><th>Status</th><th>Amount</th></tr>
        </thead>
        <tbody>
          {found.slice(page * 8, page * 8 + 8).map((t) => (
            <tr key={t.id}><td>{t.merchant}</td><td>{t.date}</td><td>{t.category}</td><td>{t.status}</td><td>{formatMoney(t.amount)}</td></tr>
          ))}
        </tbody>
      </table>
      {found.length === 0 && (
        <p>
          No matching transactions <Button variant="ghost" onClick={() => filter("", "")}>Clear filters</Button>
        </p>
      )}
      <div className="filters">
        <Button variant="secondary" disabled={page === 0} onClick={() => setPage(page - 1)}>Previous page</Button>
        <Button variant="secondary" disabled={page * 8 + 8 >= found.length} onClick={() => setPage(page + 1)}>Next page</Button>
      </div>
    </main>
  );
}
