import Link from "next/link";

export default async function Page({ searchParams }: { searchParams: Promise<{ n?: string }> }) {
  const { n = "1" } = await searchParams;
  return (
    <>
      <p>Page {n}</p>
      <p><Link href="?n=2">Two</Link></p>
      <p><a href="?n=3">Three</a></p>
      <p><a href="https://elsewhere.invalid/">Away</a></p>
    </>
  );
}
