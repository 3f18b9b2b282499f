import { Button } from "@/components/ui/button";

export default function Home() {
  return <main className="p-6"><Button>Get started</Button></main>;
}
