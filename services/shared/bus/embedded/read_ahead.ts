import type { ConsumedRecord } from "../bus.ts";
import { computeReadAheadOffsets } from "../read_ahead.ts";
import type { RecordLog, TopicPositions } from "./record_log.ts";

/** Returns a function that yields the newest records that are ahead of `groupPositions` and were not yielded before. */
export function createReadAhead(log: RecordLog, topics: readonly string[]) {
  let previousEnds: number[] = [];
  const toPositions = (offsets: number[]) => new Map(topics.map((topic, index) => [topic, offsets[index]]));

  return function* readAhead(groupPositions: TopicPositions): Generator<ConsumedRecord[]> {
    const starts = topics.map((topic, index) => Math.max(previousEnds[index] ?? 0, groupPositions.get(topic) ?? 0));
    const ends = previousEnds = topics.map(log.getEndOffset);
    // A start offset inside a batch selects the next batch.
    for (let positions = toPositions(computeReadAheadOffsets(starts, ends)), atEnd = false; !atEnd;) {
      const next = log.readNext(positions, toPositions(ends));
      ({ positions, atEnd } = next);
      yield next.records;
    }
  };
}
