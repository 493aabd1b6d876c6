/** A bounded queue of response data for one client. Sending never blocks. */
export interface ResponseQueue {
  body: ReadableStream<Uint8Array>;
  /** Returns false, without queueing `text`, if the client's backlog exceeds the limit. */
  send(text: string): boolean;
  /** Discards the queue and ends the stream with `text`. */
  end(text: string): void;
}

const encoder = new TextEncoder();

export function createResponseQueue(backlogMaxBytes: number, onCancel: () => void): ResponseQueue {
  let queue: Uint8Array[] = [];
  let queuedBytes = 0;
  let ended = false;
  let resumePull: (() => void) | undefined;

  function enqueueText(text: string): void {
    const bytes = encoder.encode(text);
    queue.push(bytes);
    queuedBytes += bytes.length;
    resumePull?.();
  }

  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      if (queue.length === 0) await new Promise<void>((resolve) => resumePull = resolve);
      const bytes = queue.shift()!;
      queuedBytes -= bytes.length;
      controller.enqueue(bytes);
      if (ended && queue.length === 0) controller.close();
    },
    cancel: onCancel,
  }, { highWaterMark: 0 });

  return {
    body,
    send(text) {
      // Checked before `text` is added, so that one large batch does not disconnect a fast client.
      if (queuedBytes > backlogMaxBytes) return false;
      enqueueText(text);
      return true;
    },
    end(text) {
      ended = true;
      queue = [];
      enqueueText(text);
    },
  };
}
