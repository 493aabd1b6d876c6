/** Returns the sum of the series of metric `name` whose line contains `labels`. */
export async function scrapeMetric(url: string, name: string, labels = ""): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
  return lines.filter((line) => line.startsWith(`${name}{`) && line.includes(labels))
    .reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}
