// BullMQ on empty jobs, at concurrency 8. Usage: node bullmq_peer.cjs SOCKET JOBS
const { Queue, Worker } = require("bullmq");

async function main() {
  const connection = { path: process.argv[2] };
  const jobs = Number(process.argv[3]);
  const queue = new Queue("peer", { connection });
  for (let added = 0; added < jobs; added += 1000) {
    await queue.addBulk(Array.from({ length: 1000 }, () => ({ name: "order", data: {}, opts: { removeOnComplete: true } })));
  }
  const start = performance.now();
  const worker = new Worker("peer", async () => {}, { connection, concurrency: 8 });
  let done = 0;
  await new Promise((resolve) => worker.on("completed", () => ++done === jobs && resolve()));
  console.log(JSON.stringify({ jobs_per_s: jobs / ((performance.now() - start) / 1000) }));
  await worker.close();
  await queue.close();
}

main();
