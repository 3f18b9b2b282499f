// A thread that ends the job once it has used up its processor time, which a busy machine does not shorten.
import { writeFileSync } from "node:fs";
import { workerData } from "node:worker_threads";

const { answerFile, seconds, error } = workerData as { answerFile: string; seconds: number; error: string };
const start = process.cpuUsage();

setInterval(() => {
  const { user, system } = process.cpuUsage(start);
  if (user + system < seconds * 1e6) return;
  writeFileSync(answerFile, JSON.stringify({ error }));
  process.kill(process.pid, "SIGKILL");
}, 200);
