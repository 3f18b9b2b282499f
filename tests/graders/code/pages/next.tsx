import type { Metadata } from "next";
import Image from "next/image";
import Link from "next/link";
import { usePathname } from "next/navigation";

export const metadata: Metadata = {};

export default function Page() {
  return (
    <Link href={usePathname()}>
      <Image src="/logo.png" alt="Home" width={32} height={32} />
    </Link>
  );
}
